import os
import sys

sys.path.insert(0, os.path.dirname(__file__))

project = "Puzzles"
extensions = ["topple"]
exclude_patterns = ["node_modules"]
html_static_path = ["_static"]
html_js_files = ["topple.js"]
