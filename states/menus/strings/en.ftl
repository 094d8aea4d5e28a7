menu-continue = Continue
menu-new = New game
menu-load = Load
menu-save = Save
menu-settings = Settings
menu-credits = Credits
menu-quit = Quit
menu-paused = Paused
menu-resume = Resume
menu-title = Title screen
menu-back = Back
menu-yes = Yes
menu-no = No
menu-cancel = Cancel

ask-title = Return to the title screen?
ask-title-detail = Progress since your last save will be lost.
ask-title-yes = Return
ask-quit = Quit the game?
ask-quit-detail = { ask-title-detail }
ask-quit-yes = Quit
ask-load = Load this save?
ask-load-detail = { ask-title-detail }
ask-load-yes = Load
ask-previous = This save cannot be read. Load the one that it replaced?
ask-previous-detail = { ask-title-detail }
ask-previous-yes = Load
ask-overwrite = Save over this slot?
ask-overwrite-detail = The save that is in it will be replaced.
ask-overwrite-yes = Overwrite
ask-delete = Delete this save?
ask-delete-detail = It cannot be brought back.
ask-delete-yes = Delete
ask-reset = Restore the default settings?
ask-reset-detail = This includes the controls, but not the language.
ask-reset-yes = Restore

slot-numbered = Slot { $number }
slot-quick = Quick save
slot-auto = Autosave
slot-empty = Empty
slot-damaged = Cannot be read
slot-none = There are no quick saves or autosaves yet.
slot-page-auto = Auto
slot-delete = Delete
slot-delete-hint = Switch this on, and then pick a save.
slot-deleting = Pick a save to delete
slot-date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }, { $time }

settings-display = Display
settings-sound = Sound
settings-dialogue = Dialogue
settings-controls = Controls
settings-reset = Restore defaults
setting-language = Language
setting-full-screen = Full screen
setting-text-size = Text size
setting-font = Font
setting-high-contrast = High contrast
setting-reduced-motion = Reduced motion
setting-reduced-motion-hint = No shaking, flashing or sliding.
setting-master = All sound
setting-music = Music
setting-effects = Effects
setting-voice = Voices
setting-text-speed = Text speed
setting-letters = { $count }/s
setting-instant = Instant
setting-auto-delay = Auto-advance delay
setting-auto-delay-hint = How long a finished line stays before the next.
setting-seconds = { $count } s
setting-skip-unread = Skip unread text
setting-skip-after-choices = Keep skipping after a choice
font-game = Default
font-serif = Serif
font-monospace = Monospace

controls-keyboard = Keyboard
controls-pad = Gamepad
controls-press-key = Press a key.
controls-press-key-cancel = To leave it as it is, click or press a pad button.
controls-press-pad = Press a button on the pad.
controls-press-pad-cancel = To leave it as it is, click or press a key.
action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-confirm = Confirm
action-cancel = Cancel
action-pause = Pause
action-previous_tab = Previous tab
action-next_tab = Next tab
action-full_screen = Full screen
action-screenshot = Screenshot

credits-engine = Made with
credits-font = Built-in font
