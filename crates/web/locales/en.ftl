language-name = English

## Everywhere

page-title = { $game } · Dayseed
home = Home
home-tagline = Two small games, new every day, the same for everyone.
play = Play
play-today = Play today’s level
today = Today
again = Again
pause = Pause
paused = Paused
resume = Resume
restart = Restart
menu = Menu
more = More
close = Close
cancel = Cancel
reload = Reload
earlier = Earlier
later = Later
turn = Turn the view
countdown = New day in { $hours } h { $minutes } min, at { $time }
key-space = Space

## Levels

level-name = { $theme } { $place }
level-seed = Seed { $seed }
level-stage = Stage { $number }
level-custom = Custom level
theme-lagoon = Lagoon
theme-ember = Ember
theme-moss = Moss
theme-amethyst = Amethyst
theme-glacier = Glacier
theme-honey = Honey
theme-indigo = Indigo
theme-jade = Jade
theme-plum = Plum
theme-slate = Slate
theme-fern = Fern
theme-cobalt = Cobalt
place-0 = Hollow
place-1 = Deep
place-2 = Gallery
place-3 = Burrow
place-4 = Grotto
place-5 = Passage
place-6 = Vault
place-7 = Well
place-8 = Rift
place-9 = Garden
place-10 = Halls
place-11 = Maze
place-12 = Reach

link-heading = This level cannot be opened
link-date = “{ $text }” is not a date. Write it as YYYY-MM-DD.
link-date-ambiguous = In “{ $text }” the day or the month could come first. Write it as YYYY-MM-DD.
link-future = { $date } has not begun yet. Days start at midnight UTC.
link-ruleset = This version does not know ruleset { $text }. Reload to update.
link-difficulty = The difficulty must be from 1 to 5.
link-stage = There is no stage “{ $text }”.
link-level = It cannot be played: { $cause }

free-play = Free play
seed-help = Any word makes a level, the same for everyone who types it.
seed-draw = Another seed
seed-empty = Type a seed first.
seed-too-long = A seed has at most { $limit } characters.
seed-control = A seed cannot hold tabs or line breaks.
difficulty = Difficulty

## Results

goals = Today’s goals
goal-met = (done)
result-best = New best!
result-assisted = With help · unranked
result-practice = Practice · unranked
status-best = Best { $score }
status-streak = { $days }-day streak
status-rank = Rank { $rank } of { $total }
status-rival = Racing
status-join = Put this on the board
status-waiting = Saved here until the server is back
status-unranked = Unranked

calendar = Past days
stats-streak = Streak
stats-longest = Longest streak
stats-played = Days played
stats-runs = Runs
stats-time = Time played
stats-goals = Goals met
stats-best = Best ever
stats-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
stats-minutes = { $minutes } min
stats-streak-help = Either game keeps the streak, and one missed day a week is forgiven.

## Replays and sharing

replay = Replay
replay-position = Position
replay-save = Save replay
replay-open = Open a replay file…
replay-verified = Replayed here: it scores { $score }.
replay-newer = That replay is from a newer version. Reload to update.
replay-other-file = That file is not a Dayseed replay.
replay-other-game = That replay is from another game ({ $game }). Open it there.
replay-too-large = A replay is at most 64 KiB and 30 minutes.
replay-cut-off = That replay is cut off.
replay-damaged = That replay is damaged.

share = Share
share-heading = Dayseed { $game } · { $level }
share-card = A picture of the run
share-text = Text to share
share-send = Send…
share-copy = Copy text
share-copied = Copied.
share-not-copied = The browser would not copy it. Select the text above instead.
share-save-card = Save picture
share-needs-name = Pick a name, and the link will carry your ghost.
share-without-ghost = This link has no ghost. { $cause }

## Boards and players

board = Board
board-needs-name = Pick a name to join the board. There is no sign-up.
board-top = Top
board-around-me = Around me
board-all = All
board-solo = Solo
board-pairs = Pairs
board-pair = (pair)
board-you = (you)
board-loading = Loading…
board-empty = Nobody is on this board yet.
board-total = { $total ->
    [one] One entry
   *[other] { $total } entries
}
board-standing = You are number { $rank } of { $total }, level with or ahead of { $percentile }%.
board-race = Race { $name }’s ghost
board-watch = Watch { $name }’s run

player = Name and devices
player-name = Your name on the boards
player-join = Join
player-rename = Rename
player-saved = Saved.
player-code-enter = Already playing on another device? Enter a code from it.
player-code-use = Use code
player-code-make = Get a code for another device
player-code-help = works once, for { $minutes } minutes.
player-delete = Delete my data
player-delete-help = This removes your name, runs and shared links from the server, and your results from this device. It cannot be undone.
player-delete-confirm = Delete everything
player-deleted = Your data is deleted.

error-name = A name has 1 to 24 characters that can be seen.
error-code = That code is wrong, used or expired.
error-banned = This player has been barred from the boards.
error-gone = That run no longer exists.
error-private = Replays open once their day’s board has closed.
error-other-level = That ghost belongs to another level.
error-slow-down = That was too much at once. Try again shortly.
error-offline = The server cannot be reached just now.
error-update = There is a new version. Reload to get it; your runs are kept.
error-clock = This device’s clock is ahead, so that run is for a day that has not begun.
error-signed-out = The server no longer knows this device. Pick a name to join again.
error-refused = The server did not accept that.
storage-unavailable = This browser will not save. You can play, but results last only while this page is open.
storage-damaged = One saved record could not be read. The others are safe.

## Settings

settings = Settings
setting-language = Language
setting-effects = Sound effects
setting-music = Music
setting-ghost = Race my best run
setting-calm = Reduce motion
setting-toggle = Toggle instead of hold
setting-slow = Slow mode (unranked)
setting-turned = Turn the view when upright
keys = Keys
keys-press = Press a key…
keys-reset = Reset keys
keys-test = Keyboard test
keys-test-help = Hold several keys at once. If one does not show here, your keyboard drops that chord: bind another key.
action-pause = Pause
action-restart = Restart

## Cave

cave = Cave
cave-pitch = Hold to rise, let go to fall. How far can you fly?
cave-picture = A seed flying through a cave
action-rise = Rise
archetype-classic = A little of everything.
archetype-chicane = Thick with stalactites.
archetype-mines = Strewn with mines.
archetype-coin_rush = Rich in gold, and well guarded.
goal-distance = Reach distance { $target }
goal-clean_distance = Fly { $target } without a touch
goal-score = Score { $target }
goal-gold = Collect { $target } gold in one run
goal-combo = Make a combo of { $target }
goal-near_misses = { $target ->
    [one] Have a near miss
   *[other] Have { $target } near misses in one run
}
goal-power_ups = { $target ->
    [one] Take a power-up
   *[other] Take { $target } power-ups in one run
}
cave-prompt = Hold to rise, let go to fall
cave-prompt-toggle = Press to rise, press again to fall
cave-prompt-touch = Touch anywhere to start
cave-prompt-keys = or the mouse button
cave-hint-start = Short presses keep you level. Follow the gold!
cave-hint-bounce = { $number ->
    [0] No more bounces!
    [one] One bounce left
   *[other] { $number } bounces left
}
cave-end-ceiling = You hit the ceiling
cave-end-floor = You hit the floor
cave-end-stalactite = A spike got you
cave-end-mine = A mine got you
cave-end-cannon = A cannon got you
cave-end-boulder = You hit a boulder
cave-end-time = Thirty minutes flown!
cave-breakdown = Distance { $distance } + bonus { $bonus }
cave-saving-line = This line would still have saved you { $seconds } s before.
cave-share = { $score } points · { $gold } gold · { $near ->
    [one] one near miss
   *[other] { $near } near misses
}
practice = Practice
practice-help = Start from any distance that you have reached in this cave. Practice is unranked.
