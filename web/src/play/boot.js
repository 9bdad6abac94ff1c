import { boot } from "../boot.js";

await boot(() => import("./main.js"));
