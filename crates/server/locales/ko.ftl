game = { $game ->
    [cave] 동굴
    [tether] 테더
   *[other] { $game }
}
pair = { $first }, { $second }
title = { $game ->
    [tether] { $names } 님의 { game } 기록 { $score }
   *[other] { $names } 님의 { game } 기록 { $score }점
}
level-day = { $date } 데일리 레벨
level-seed = 시드 “{ $seed }”
level-stage = 스테이지 { $stage }
level-custom = 직접 만든 레벨
invitation = { $level }. 이 기록을 깰 수 있을까요?
race = 고스트와 대결
play-today = 오늘의 레벨 플레이
promise = 서버가 처음부터 끝까지 다시 재생해 확인한 기록이에요.
gone = 기록을 찾을 수 없어요
gone-help = 링크가 잘렸거나 기록이 삭제됐어요.
outage = 지금은 기록을 불러올 수 없어요
outage-help = 잠시 후 다시 시도해 주세요. 게임은 그대로 플레이할 수 있어요.
