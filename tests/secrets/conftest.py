from tests.preview.conftest import serve

__all__ = ["serve"]
