game = { $game ->
    [cave] Cave
    [tether] Tether
   *[other] { $game }
}
pair = { $first } & { $second }
title = { $game ->
    [tether] { $names } cleared { game } in { $score }
   *[other] { $names } scored { $score } in { game }
}
level-day = The daily level of { $date }
level-seed = Seed “{ $seed }”
level-stage = Stage { $stage }
level-custom = A custom level
invitation = { $level }. Can you beat it?
race = Race this ghost
play-today = Play today’s level
promise = The server replayed every tick of this run.
gone = This run is not here
gone-help = The link may be cut short, or the run was deleted.
outage = This run cannot be shown right now
outage-help = Try again in a minute. The games still work.
