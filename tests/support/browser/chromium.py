from benchmarks.page_load.chromium import find_chromium, launch

__all__ = ["find_chromium", "launch"]
