# Every language has these three: its own name, its name in English, and a font that has its letters.
language-name = English
language-in-english = English
language-font = Noto Sans
no-font = There is no font for { $language }. Install { $font }, and start the game again.

notice-saved = Saved
notice-autosaved = Autosaved
notice-loaded = Loaded
notice-deleted = Deleted
notice-screenshot = Screenshot saved

widget-spelling = Up, down: change the letter. Right: add one. Left: remove one.
