//! Colors, and what setters call them.

use serde_json::Value;

/// As it looks on white paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Color([u8; 3]);

/// Each name with the hues that it is used for. They overlap, as setters' words do.
const HUES: [(&str, [u16; 2]); 20] = [
    ("red", [340, 15]),
    ("orange", [15, 52]),
    ("peach", [10, 42]),
    ("beige", [20, 62]),
    ("brown", [10, 48]),
    ("yellow", [42, 70]),
    ("gold", [36, 66]),
    ("green", [70, 175]),
    ("lime", [70, 130]),
    ("teal", [160, 200]),
    ("turquoise", [160, 200]),
    ("cyan", [165, 205]),
    ("aqua", [160, 205]),
    ("blue", [175, 255]),
    ("lavender", [235, 295]),
    ("lilac", [245, 300]),
    ("purple", [250, 320]),
    ("violet", [250, 310]),
    ("magenta", [285, 335]),
    ("pink", [280, 10]),
];
const GRAYS: [&str; 5] = ["grey", "gray", "silver", "black", "white"];

impl Color {
    pub const WHITE: Self = Self([255; 3]);

    /// `None` for no color, or one that cannot be seen.
    pub fn of(value: &Value) -> Option<Self> {
        let text = value.as_str()?.trim().to_ascii_lowercase();
        let digits: Vec<_> = text.trim_start_matches('#').chars().map_while(|digit| digit.to_digit(16)).collect();
        let parts: Vec<_> = match text.as_str() {
            "none" | "transparent" | "" => return None,
            "white" => vec![255; 3],
            _ if text.starts_with("rgb") => {
                let numbers = text
                    .split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.')
                    .filter_map(|number| number.parse::<f64>().ok());
                numbers.zip([1.0, 1.0, 1.0, 255.0]).map(|(number, scale)| (number * scale).min(255.0) as u32).collect()
            }
            _ if digits.len() == 1 => vec![17 * digits[0]; 3],
            _ if digits.len() > 4 => digits.chunks_exact(2).map(|pair| 16 * pair[0] + pair[1]).collect(),
            _ => digits.iter().map(|digit| 17 * digit).collect(),
        };
        let alpha = Some(parts.get(3).copied().unwrap_or(255)).filter(|&alpha| alpha > 0)?;
        Some(Self([0, 1, 2].map(|part| (255 - (255 - parts.get(part).copied().unwrap_or(0)) * alpha / 255) as u8)))
    }

    fn range(self) -> [u8; 2] {
        [self.0.into_iter().fold(255, u8::min), self.0.into_iter().fold(0, u8::max)]
    }

    pub fn is_white(self) -> bool {
        self.range()[0] >= 245
    }

    pub fn is_black(self) -> bool {
        self.range()[1] <= 70
    }

    /// In degrees, unless it is a gray.
    pub fn hue(self) -> Option<u16> {
        let ([least, most], [red, green, blue]) = (self.range().map(i32::from), self.0.map(i32::from));
        let spread = Some(most - least).filter(|&spread| spread > 14)?;
        let (start, shift) = [(red, 360, green - blue), (green, 120, blue - red), (blue, 240, red - green)]
            .into_iter()
            .find_map(|(part, start, shift)| (part == most).then_some((start, shift)))?;
        Some(((start + 60 * shift / spread) % 360) as u16)
    }

    /// If a word may name it, how far it is from the middle of what that word stands for.
    pub fn misfit(self, word: &str) -> Option<u16> {
        let is_form_of =
            |name: &str| word.strip_prefix(name).is_some_and(|end| ["", "en", "ish", "y", "s"].contains(&end));
        if let Some((_, [from, to])) = HUES.into_iter().find(|(name, _)| is_form_of(name)) {
            let [own, width] = [self.hue()?, to].map(|hue| (hue + 360 - from) % 360);
            return (own <= width).then(|| own.abs_diff(width / 2));
        }
        let fits = match GRAYS.into_iter().find(|name| is_form_of(name))? {
            "white" => self.is_white(),
            "black" => self.is_black(),
            _ => self.hue().is_none() && !self.is_white(),
        };
        fits.then_some(0)
    }
}
