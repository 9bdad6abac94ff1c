"""Makes the weights in ../weights from a seed. docs/scanning.md says what it needs."""

import argparse
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from glyphs import Glyphs
from networks import NETWORKS, Network, export

BATCH = 64


def draw(network: Network, glyphs: Glyphs, seed: int) -> tuple[Tensor, Tensor]:
    rng = Random(seed)
    inks, labels = zip(*(each for _ in range(network.cells) for each in network.examples(rng, glyphs)), strict=True)
    return torch.from_numpy(np.stack(inks)[:, None]), torch.from_numpy(np.stack(labels))


def train(network: Network, inks: Tensor, labels: Tensor, seed: int) -> nn.Sequential:
    torch.manual_seed(seed)
    model = network.build()
    model.to(memory_format=torch.channels_last)  # type: ignore[call-overload, unused-ignore]
    batches = len(inks) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, network.epochs * batches, pct_start=0.1)
    for epoch in range(network.epochs):
        total = 0.0
        for batch in torch.randperm(len(inks))[: batches * BATCH].view(batches, BATCH):
            loss = network.loss(model(inks[batch] / 255), labels[batch].float())
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1} of {network.epochs}: loss {total / batches:.4f}", flush=True)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, required=True, help="a folder of .ttf and .otf files")
    parser.add_argument("--mnist", type=Path, required=True, help="a folder with MNIST's two train-*.gz files")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=NETWORKS, help="train one of the networks")
    args = parser.parse_args()
    # One thread gives the same sums each time.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    glyphs = Glyphs(args.fonts, args.mnist)
    for name in [args.only] if args.only else NETWORKS:
        print(f"drawing cells for {name}", flush=True)
        model = train(NETWORKS[name], *draw(NETWORKS[name], glyphs, args.seed), args.seed)
        (Path(__file__).parent.parent / "weights" / f"{name}.bin").write_bytes(export(model))


if __name__ == "__main__":
    main()
