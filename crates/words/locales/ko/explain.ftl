## Explaining routes and runs (explain)

column-step = 단계
column-command = 연산
column-register = 레지스터
column-cell = 칸
column-symbol = 기호
column-heading = 방향
column-memory = 메모리

route-is-empty = { $from }에서 { $to }까지는 연산이 필요 없습니다. 답은 빈 문자열입니다
route-takes = { $from }에서 { $to }까지 연산 { $length }번: { $route }
route-is-alone = 최단 경로는 이것 하나뿐입니다.
route-is-the-first = 최단 경로는 { $count }개이고, 이 답은 그중 D < S < L < R 순서로 첫 번째입니다.
route-goes-on = 이하 { $count }개 생략
routes-all = 모든 최단 경로:
routes-legend = 최단 경로는 { $count }개이고, 파란색이 첫 번째입니다

effect-double = 두 배
effect-double-and-wrap = 두 배를 10000으로 나눈 나머지
effect-subtract = 1 빼기
effect-subtract-and-wrap = 1 빼기(0은 9999로)
effect-rotate-left = 왼쪽으로 회전
effect-rotate-right = 오른쪽으로 회전

attempt-empty = (빈 문자열)
attempt-is-right = 내 답 { $answer }: 맞았습니다. 최단 경로입니다.
attempt-is-long = 내 답 { $answer }: 목표에 도착하지만 최단 경로보다 연산이 { $extra }번 많습니다.
attempt-is-short = 내 답 { $answer }: 최단 경로를 따라가다가 { $end }에서 끝납니다. 연산이 { $missing }번 모자랍니다.
attempt-misses = 내 답 { $answer }: 목표는 { $target }인데 { $end }에서 끝납니다.
attempt-overshoots = 여기서 최단 경로를 벗어납니다. 이미 목표에 도착해 있었습니다
attempt-strays = 여기서 최단 경로를 벗어납니다. 맞는 연산은 { $instead }입니다
either = { $first } 또는 { $second }

halts-answer = { $answer }: { $why }
halts-never = 절대 정지하지 않습니다
halts-sometimes = 경우에 따라 정지합니다
halts-almost-surely = 확률 1로 정지합니다
halts-always = 항상 정지합니다
why-never-absent = `@` 기호가 없습니다.
why-never-cut-off = `@`에 도달하지 못합니다. 메모리 값이 무엇이든 `@`까지 가는 길이 없습니다.
why-never-missed = `@`에 도달하지 못합니다.
why-sometimes = 선택에 따라 `@`에 도달하기도 하고, `@`에 도달할 수 없는 곳에 빠지기도 합니다.
why-almost-surely = 계속 돌 수도 있지만, 어디에 있든 `@`까지 가는 길이 남아 있어서 언젠가는 정지합니다.
why-always = 어떻게 실행해도 `@`에 도달합니다.
near-miss =
    { $branch }의 `{ $symbol }`에서는 { $way } 방향({ $halt }의 `@` 쪽)으로 가는 일이 없습니다.
    이 칸에서 가능한 메모리 값은 { $memories }뿐입니다.
near-misses-more = 이런 곳이 { $count }군데 더 있습니다.
guard = { $cell }의 `{ $symbol }`에서는 { $ways } 방향으로만 갑니다.
guards-more = 울타리의 나머지 { $count }칸에서도 안쪽으로는 들어가지 못합니다.
line-halts = { $answer }. 빠르면 { $steps }단계 만에 정지합니다
line-missed = { $answer }. { $branch }의 `{ $symbol }`에서 { $way } 방향으로는 가지 않습니다
line-cut-off = { $answer }. `@`까지 가는 길이 없습니다
line-absent = { $answer }. `@` 기호가 없습니다
laps = { $count }바퀴를 돌며 { $cell }의 `{ $symbol }` 칸을 지납니다.
laps-even = { $count }바퀴를 돌며 { $steps }단계마다 { $cell }의 `{ $symbol }` 칸을 지납니다.
row-lap = 바퀴
row-leaves = 나가는 방향
way-left = 왼쪽
way-right = 오른쪽
way-up = 위쪽
way-down = 아래쪽
edge-left = 왼쪽
edge-right = 오른쪽
edge-top = 위쪽
edge-bottom = 아래쪽
grid-cell = { $row }행 { $column }열
grid-reach = 전체 { $cells }칸 중 { $reached }칸에 갈 수 있고, 도달할 수 있는 상태는 { $states }개입니다.
grid-replay = 직접 실행해 보려면:

halting-run = 가장 빨리 정지하는 실행: { $steps }단계
endless-run = 끝나지 않는 실행: 진입 구간 { $lead_in }단계, 그 뒤 사이클 { $cycle }단계
legend-run = 실행 경로
legend-lead-in = 진입 구간
legend-cycle = 사이클
legend-unreached = 도달할 수 없는 칸
legend-cropped = 실행이 끝나는 부분만 그렸습니다.
legend-cropped-fence = `@`에 가장 가까이 가는 부분만 그렸습니다.
legend-goal = 도달할 수 없는 목표
legend-guard = 길을 막는 칸
legend-wall = 어떻게 실행해도 굵은 선은 넘지 못합니다. 화살표는 테두리 친 칸에서 나갈 수 있는 방향입니다.
legend-laps = 바퀴마다 테두리 친 칸에서의 메모리 값과 나가는 방향입니다.
legend-colours = 주황색 동그라미는 사이클이고, 나머지 단계는 파란색입니다.
legend-rings = 작은 고리는 반대편으로 넘어가는 곳입니다. 회색 칸에는 도달할 수 없습니다.

trace-folded = { $steps }단계 생략(지나는 기호: `{ $symbols }`)
trace-folded-crossings = { $folded }, 가장자리를 { $count }번 더 넘음
trace-returns = 첫 재방문
trace-chooses = { $way } 선택
trace-branches = { $way } 분기
trace-memory-wraps = 메모리가 순환해서 { $memory }
trace-crosses = { $edge } 끝에서 반대편으로
trace-cycle-starts = 사이클 시작
trace-cycle-ends = { $step }단계와 같은 상태
outcome-halted = { $steps }단계 만에 정지했습니다. 위치는 { $cell }, 방향은 { $heading }, 메모리는 { $memory }입니다.
outcome-max-steps = 최대 { $steps }단계까지 실행했지만 정지하지 않았습니다. 위치는 { $cell }, 방향은 { $heading }, 메모리는 { $memory }입니다.
outcome-no-choice = 정지하지 않았습니다. { $steps }단계 뒤 `?`를 만났는데 지정한 방향을 이미 다 썼습니다. 위치는 { $cell }, 방향은 { $heading }, 메모리는 { $memory }입니다.

## The search, level by level (explain)

search-of-registers = 너비 우선 탐색(BFS): 상태는 레지스터 값이고, 깊이는 연산 횟수입니다.
search-of-cursors = 너비 우선 탐색(BFS): 상태는 (칸, 방향, 메모리 값)입니다.
column-level = 깊이
column-new = 새 상태
column-repeats = 중복
column-visited = 누적 방문
column-queue = 큐 최대 길이
column-unchecked = 방문 처리를 안 하면
search-beyond-count = 10^{ $power } 초과
search-columns =
    이미 방문한 상태(중복)는 큐에 넣지 않습니다. 방문 처리를 하지 않으면 중복도 모두 들어가서,
    그 깊이까지 가는 경우의 수만큼 큐가 커집니다.
search-found-target = 목표가 깊이 { $level }에서 처음 나오므로 더 짧은 경로는 없습니다.
search-found-halt = `@` 칸이 깊이 { $level }에서 처음 나오므로 더 빨리 정지할 수는 없습니다.
search-exhausted = 깊이 { $level }에서 새 상태가 더 나오지 않아, `@` 칸을 찾지 못한 채 큐가 빕니다.
search-endless = 방문 처리를 하지 않으면 탐색이 끝나지 않습니다.

## The page (explain)

page-fault-in-case = { $case }번 케이스: { $fault }
page-too-wide = 격자가 { $rows } x { $columns } 크기인데, 페이지에는 한 변이 { $most } 이하인 것만 그릴 수 있습니다
page-too-large = 페이지가 한도인 { $most } MB보다 커집니다
page-needs-script = 한 단계씩 재생하려면 JavaScript를 켠 웹 브라우저에서 이 파일을 여세요.
page-keys = 단축키: `Space` 재생과 일시 정지, `←` `→` 한 단계씩 이동, `Home` `End` 처음과 끝으로. 그림에 포커스가 있으면 방향키로 칸을 고릅니다.
page-dslr-title = DSLR: { $from }에서 { $to }까지
page-grid-title = 정지할 수 있을까요? { $file }
page-case = { $case }번 케이스. { $line }
page-choose = 볼 항목 선택
page-previous = 이전
page-next = 다음

play = 재생
play-pause = 일시 정지
play-first = 처음으로
play-back = 이전 단계
play-forward = 다음 단계
play-last = 끝으로
play-position = 재생 위치
play-speed = 재생 속도
play-rate = 초당 { $count }단계

view-choose = 보기
view-fence = 울타리
view-halting = 정지하는 실행
view-endless = 끝나지 않는 실행
view-routes = 경로
view-search = 탐색

board-label = 격자입니다. 방향키로 칸을 고릅니다.
board-cursor = 커서와 메모리 값
board-passed = 지나온 칸
board-ahead = 앞으로 지날 칸
board-cycle = 사이클(그래프에서는 음영 부분)
board-pocket = `@` 주변의 들어갈 수 없는 영역
board-wall = 넘을 수 없는 선
board-guard = `@`까지 가는 길을 막는 칸
board-new = 이번 깊이에서 새로 방문
board-seen = 방문한 칸과 그 상태 수
board-unseen = 아직 방문하지 않은 칸
chart-memory = 실행 중의 메모리 값
chart-queue = 깊이별 큐 길이(로그 눈금)
picked-title = 칸을 고르면 그 칸에 어떤 상태로 도달하는지 보여 줍니다
picked-states = 상태 수
picked-reached = 도달할 수 있는 상태
picked-now = 현재 커서
picked-seen = 방문함
picked-new = 새로 방문
picked-later = 더 깊은 곳에서 방문
lap-buttons = 그때의 메모리 값과 나가는 방향:
lap-button = { $lap }바퀴째: 메모리 { $memory }, 나가는 방향 { $way }
fence-title = 안으로 들어가지 못하는 이유
fence-rule-across = `_` 칸에서는 메모리가 0이면 오른쪽으로, 아니면 왼쪽으로 갑니다.
fence-rule-upright = `|` 칸에서는 메모리가 0이면 아래쪽으로, 아니면 위쪽으로 갑니다.

step-blank = 빈 칸이므로 계속 { $way } 방향으로 갑니다.
step-turn = 화살표를 따라 { $way } 방향으로 갑니다.
step-branch-zero = 메모리가 0이므로 { $way } 방향으로 갑니다.
step-branch-other = 메모리 값({ $memory })이 0이 아니므로 { $way } 방향으로 갑니다.
step-choice = 네 방향 어디로든 갈 수 있습니다. 이번에는 { $way } 방향으로 갑니다.
step-store = 메모리에 { $after } 값을 저장합니다.
step-add = 메모리에 1을 더합니다: { $memory } → { $after }
step-subtract = 메모리에서 1을 뺍니다: { $memory } → { $after }
step-halt = 정지합니다.
step-repeat = { $step }단계와 같은 상태이므로 끝없이 반복될 수 있습니다.
level-start = 큐에 상태 하나를 넣고 탐색을 시작합니다.
level-next = 직전 깊이의 상태마다 다음 상태를 구하고, 처음 보는 상태만 큐에 넣습니다.
level-past-target = 실제 풀이라면 목표를 찾은 깊이 { $level }에서 탐색을 끝냅니다. 여기서는 끝까지 보여 줍니다.
level-all-registers = 레지스터 값 { $count }개를 모두 방문했습니다.

lane-shortest = 최단 경로
lane-attempt = 내 답
lane-choose = 최단 경로 선택
lane-count = { $count ->
    [1] 최단 경로는 이것 하나뿐입니다.
   *[other] 최단 경로는 { $count }개입니다.
}
lane-start = 시작
lane-command = { $command }: { $effect }
lane-distance = { $count ->
    [0] 목표에 도착했습니다.
   *[other] 목표까지 연산 { $count }번이 남았습니다.
}
lane-strays = { $step }단계 { $command }: { $remark }.
lane-cut = 연산 { $count }개 중 처음 { $shown }개만 표시합니다.
map-label = 모든 레지스터 값입니다. 앞의 두 자리가 행, 뒤의 두 자리가 열입니다. 방향키로 값을 고릅니다.
map-start = 시작
map-target = 목표
map-found = 찾은 뒤의 목표
map-route = 고른 경로
map-seen = 방문함
map-picked = 값을 고르거나 입력하세요(0~9999)
map-level = 처음 방문한 깊이
