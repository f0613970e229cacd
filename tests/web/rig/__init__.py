"""Runs the built site in headless Chromium, with no internet, on a stand-in for pygbag's runtime.

docs/web.md says which layers are real, and what a pass cannot show.
"""
