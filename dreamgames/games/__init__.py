"""Each game’s face: its panel, phone screens, guide and printables."""
