"""The album: every picture that people have won or picked, kept from one evening to the next."""
