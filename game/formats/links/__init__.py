"""What a URL's fragment can name."""
