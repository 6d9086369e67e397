"""Plain data and a template to HTML, PDF and PNG. Nothing here names a kind, a game or a theme."""
