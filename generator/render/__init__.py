"""Plain data and a template to HTML, PDF and PNG. Nothing here knows a rule."""
