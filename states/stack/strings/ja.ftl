language-name = 日本語
language-in-english = Japanese
language-font = Noto Sans CJK JP (on Debian and Ubuntu: fonts-noto-cjk)

notice-saved = セーブしました
notice-autosaved = オートセーブしました
notice-loaded = ロードしました
notice-deleted = 削除しました
notice-screenshot = スクリーンショットを保存しました

widget-spelling = 上下：文字を変更　右：追加　左：削除
