language-name = 简体中文
language-in-english = Chinese
language-font = Noto Sans CJK SC (on Debian and Ubuntu: fonts-noto-cjk)

notice-saved = 已保存
notice-autosaved = 已自动保存
notice-loaded = 已读取
notice-deleted = 已删除
notice-screenshot = 截图已保存

widget-spelling = 上下：更换字母　右：添加　左：删除
