## Findings (judge)

seen-right = 올바른 답({ $got })을 출력합니다
seen-wrong = 정답은 { $right }인데 출력은 { $got }입니다
seen-nothing = 정답은 { $right }인데 아무것도 출력하지 않습니다
seen-exception = 런타임 에러({ $exception })가 납니다
seen-crash = 런타임 에러가 납니다
seen-code = 종료 코드가 { $code }입니다
seen-slow = { $seconds }초가 지나도 끝나지 않습니다
seen-out-of-memory = 메모리가 모자랍니다
seen-flood = 출력 제한을 넘습니다
seen-count = 답이 { $count }개여야 하는데 { $given }개를 출력합니다
seen-cost = 연산 { $length }개짜리 답에 시간 { $seconds }초, 메모리 { $mib } MiB만큼 듭니다
seen-cost-over = 연산 { $length }개짜리 답을 시간 { $seconds }초, 메모리 { $mib } MiB 안에 찾지 못합니다
seen-time = { $seconds }초가 걸립니다
seen-time-of-copies = 같은 케이스 { $count }개에 { $seconds }초가 걸립니다
seen-time-of-many = 이런 케이스 { $count }개는 상태 수의 합이 더 많은데도 { $seconds }초밖에 걸리지 않습니다
seen-as-case = 케이스 { $count }개 중 { $case }번일 때 { $outcome }
seen-with-file = 그 파일이 있을 때 { $outcome }
seen-without-file = 그 파일이 없을 때 { $outcome }
seen-with-blank-lines = 뒤에 빈 줄을 붙였을 때 { $outcome }
seen-with-zero = 뒤에 `0` 한 줄을 더 주면 { $outcome }
seen-with-spaces = 행마다 끝에 공백을 붙였을 때 { $outcome }
seen-with-stack = 스택이 { $mib } MiB일 때 { $outcome }
seen-checked = 검사 옵션을 켜고 빌드했을 때 { $outcome }
seen-but-for-layout = 출력 형식만 빼면 { $outcome }
seen-state = 방향 { $way }, 메모리 { $memory }

finding-own-input = 입력을 { $path } 파일에서 읽는데, 채점 서버에는 이 파일이 없습니다.
finding-own-output = 답을 { $path } 파일에 쓰는데, 채점 서버는 이 파일을 보지 않습니다.
finding-exit-code = 답은 맞지만 종료 코드가 { $code }입니다.
finding-waits = 입력이 끝난 뒤에도 계속 읽으려고 합니다.
finding-other-format = 다른 사이트의 형식(`{ $form }`)에 맞춘 풀이입니다.
finding-no-count = 케이스 수를 읽지 않습니다.
finding-first-case-only = 첫 케이스의 답만 출력합니다.
finding-one-case-short = 마지막 케이스를 빠뜨립니다.
finding-one-case-over = 파일에 있는 케이스보다 답을 하나 더 출력합니다.
finding-fixed-count = 케이스가 항상 { $count }개라고 가정합니다.
finding-output = 출력에 정답은 들어 있지만 문제의 출력 형식과 다릅니다.
finding-random = 같은 케이스에 서로 다른 답을 냅니다.
finding-case-number = 앞의 케이스가 무엇이든, 파일에서 { $case }번 자리에 놓이면 틀리는 케이스가 있습니다.
finding-left-over = { $count ->
    [1] 단독으로는 맞는 케이스가 다른 케이스 뒤에서는 틀립니다.
   *[other] 단독으로는 맞는 케이스가 다른 케이스 { $count }개 뒤에서는 틀립니다.
}
finding-crash-at = { $line }번째 줄에서 런타임 에러({ $exception })가 납니다.
finding-crash = 런타임 에러({ $exception })가 납니다.
finding-crash-detail = 에러 메시지: { $detail }
finding-bad-access = { $line }번째 줄에 정의되지 않은 동작이 있습니다: { $exception }.
finding-bad-access-detail = 검사 옵션이 없으면 컴퓨터에 따라 통과하기도 하고 틀리기도 합니다. 검사 메시지: { $detail }
finding-no-return = { $line }번째 줄의 함수가 값을 반환하지 않고 끝날 수 있습니다.
finding-recursion = 재귀가 너무 깊습니다: { $exception }.
finding-contest-stack = { $mib } MiB 스택에서 스택 오버플로가 납니다. { $contest }의 스택이 이 크기일 가능성이 높습니다.
finding-superlinear = 방문한 상태가 많아질수록 상태 하나에 드는 시간이 늘어납니다.
finding-confined = 격리된 환경에서 실행했고, 거부된 동작이 있습니다: `{ $said }`
finding-confined-start = 다른 프로세스나 프로그램을 실행하려고 하는데, 격리된 환경에서는 허용되지 않습니다.
finding-confined-next = 격리된 프로그램은 자기 폴더와 언어의 라이브러리만 쓸 수 있고, 프로세스를 만들거나 네트워크에 연결할 수 없습니다. 실제 채점 서버에서처럼 이런 동작 없이 풀어 보세요. 믿을 수 있는 프로그램이라면 `{ $flag }` 옵션으로 제한을 풀 수 있습니다.
finding-spacing = 행 끝에 공백이 있으면 실패합니다. { $contest }의 실제 데이터에 그런 행이 있습니다.

finding-move = `{ $command }` 연산이 틀렸습니다: { $from } → { $to }.
finding-move-invented = `{ $command }` 연산이 틀렸습니다: { $from }에 적용한 결과가 { $to }인 것처럼 답합니다.
finding-with-code = { $advice } { $language } 코드: `{ $code }`.
finding-backwards = 답을 거꾸로 읽으면 맞습니다.
finding-first-lost = 답에서 첫 연산이 빠집니다.
finding-last-lost = 답에서 마지막 연산이 빠집니다.
finding-doubled = 경로는 맞지만 글자가 두 번씩 출력됩니다.
finding-half-reversed = 긴 답은 한쪽 끝부분을 뒤집으면 맞습니다. 아래의 답은 뒤집으면 `{ $route }`입니다.
finding-revisit = 답이 같은 값({ $value })을 두 번 지납니다.
finding-backward = `{ $command }` 연산({ $from } → { $to })이 단독으로는 맞지만, 더 긴 경로의 끝에서는 틀립니다.
finding-backward-odd = 경로의 끝에서 `D`의 결과가 홀수일 수 있는 것처럼 답합니다.
finding-late-step = 긴 경로 { $count }개 중 { $wrong }개를 틀리는데, 틀린 경로는 모두 뒤쪽에 이 연산이 있습니다: { $step }. 경로의 앞쪽에 있을 때는 맞습니다.
step-rotation = `L` 또는 `R`
step-command = `{ $command }` 연산
step-large-double = 5000 이상에서의 `D`
finding-depth-first = 목표에 도착은 하지만, 연산 하나면 될 때에도 멀리 돌아갑니다.
finding-detour = 최단 경로의 각 단계는 맞히면서도 더 긴 경로를 답합니다.
finding-long-route = 연산 { $length }개짜리 경로의 각 단계는 맞히지만, 그만큼 긴 경로는 찾지 못합니다.
finding-growth = 연산이 하나 늘 때마다 시간이나 메모리가 몇 배씩 늘어납니다.

finding-symbol = `{ $symbol }` 기호가 답을 좌우하는 작은 격자에서 틀립니다.
finding-always-zero = 앞에서 무엇을 저장했든 분기에서 메모리가 0인 것처럼 동작합니다.
finding-start = `{ $symbol }` 기호가 둘째 칸에서는 동작하지만 첫 칸에서는 동작하지 않습니다.
finding-shape = 단순한 실행을 3 x 3 격자에서는 맞히지만 { $rows } x { $columns } 격자에서는 틀립니다.
finding-loop = 같은 곳을 맴돌기만 하는 격자에 YES라고 답합니다.
finding-endless = 상태가 { $states }개뿐인 격자에서 끝나지 않습니다.
finding-key-memory = 같은 칸에 다른 메모리 값으로 돌아오는 실행에서 틀립니다.
finding-key-heading = 같은 칸을 다른 방향으로 다시 지나는 실행에서 틀립니다.
finding-lost-state = { $cell } 칸을 지나는 정지 경로({ $state })를 놓칩니다. 같은 칸에 다른 상태({ $other })로도 올 수 있는데, 두 방문이 겹치지 않도록 격자를 고치면 맞힙니다.
finding-spoiling = `?`의 각 방향은 따로는 맞지만, 한 방향을 시도하면 다른 방향의 탐색이 망가집니다.
finding-second-choice = `?` 하나는 맞게 처리하지만, 거기서 곧장 이어지는 두 번째 `?`는 처리하지 못합니다.
finding-edge-left = 왼쪽 가장자리를 넘어갈 때 틀립니다.
finding-edge-right = 오른쪽 가장자리를 넘어갈 때 틀립니다.
finding-edge-top = 위쪽 가장자리를 넘어갈 때 틀립니다.
finding-edge-bottom = 아래쪽 가장자리를 넘어갈 때 틀립니다.
finding-far-cells = 작은 격자에서는 { $longer }단계짜리 실행도 따라가는데, 큰 격자에서는 { $long }단계짜리 실행을 놓칩니다.
finding-gives-up = { $short }단계짜리 실행은 따라가지만 { $long }단계짜리 실행은 놓칩니다.
finding-unreached = 실행이 닿지도 않는 `@`의 이웃 칸 때문에 답이 달라집니다.
finding-room = `@` 옆에 빈 행과 열을 끼워 넣으면, 실행은 그대로인데도 답이 달라집니다.

ruled-out-layout = 출력 형식
ruled-out-left-over = 케이스 사이의 초기화
ruled-out-moves = 각 연산
ruled-out-loops = 무한 반복 감지
ruled-out-edges = 가장자리
ruled-out-symbol = `{ $symbol }` 기호
ruled-out-digits = 숫자 기호

finding-stuck = 벌써 끝났어야 할 시점에도 { $lines }번째 줄(실행 중인 줄 { $count }개)을 계속 반복하고 있습니다.
finding-stuck-next = 이 반복이 끝나는 조건을 확인하세요. 이 입력에서 조건에 쓰이는 값을 출력해 보세요.
finding-nothing-passes = 시도한 입력 중 통과하는 것이 하나도 없습니다. 가장 쉬운 입력도 실패합니다.
finding-nothing-passes-next = 이 입력으로 한 줄씩 따라가 보세요. 무엇을 읽는지, 첫 단계에서 무엇을 하는지, 무엇을 출력하는지 보세요.
finding-contrast-next = 두 입력으로 각각 실행해 보고, 처음으로 동작이 달라지는 곳을 찾으세요.
finding-contrast-far = 반례와 비슷하면서 통과하는 입력은 찾지 못했지만, 쉬운 입력은 통과합니다.
finding-contrast-cases = 이 케이스 { $count }개를 함께 주면 실패하고, 하나를 빼면 통과합니다.
finding-contrast-target = 목표가 { $good }일 때는 맞지만, { $bad }일 때는 시도한 모든 시작 값에서 실패합니다.
finding-contrast-target-next = 그 값을 다루는 부분을 보세요. 목표와 비교하는 방법{ $language ->
    [java] (문자열로 비교하거나 `Integer` 객체끼리 `==`로 비교하는지)
   *[other] (문자열로 비교한다면 앞자리의 0)
}, 그리고 배열 크기와 범위 검사에 그 값이 들어가는지 확인하세요.
finding-contrast-start = 시작 값이 { $good }일 때는 맞지만, { $bad }일 때는 시도한 모든 목표에서 실패합니다.
finding-contrast-length = 연산 { $length }개짜리 경로는 맞지만, { $longer }개짜리 경로는 시도한 것이 모두 실패합니다.
finding-contrast-step = { $from }에서 { $good }까지는 맞지만, `{ $command }` 연산을 한 번 더 한 { $bad }에서는 실패합니다. 길이가 같아도 맞히는 경로가 있습니다.
finding-contrast-value = `{ $command }` 연산 한 번이면 되는 입력을 { $good }에서 시작하면 맞히고, { $bad }에서 시작하면 실패합니다.
finding-contrast-next-step = `@`가 { $from }에 있으면 찾지만, 한 단계 뒤인 { $to }에 있으면 실패합니다. 그 단계에서는 `{ $symbol }` 기호를 실행합니다(실행 후 { $state }).
finding-contrast-later-step = `@`가 { $from }에 있으면 찾지만, { $steps }단계 뒤인 { $to }에 있으면 실패합니다. 그 사이에는 이미 지난 칸만 다시 지납니다.
finding-contrast-run-next = 이 격자에서 거치는 상태를 모두 출력해 보고, 두 칸 사이의 어디에서 경로를 벗어나는지 확인하세요.
finding-contrast-cell = { $cell }의 `{ $old }` 기호를 `{ $new }` 기호로 바꾸면 맞힙니다.
finding-contrast-same-paths = { $edit } 두 격자의 실행 경로는 같습니다.
finding-contrast-unreached = { $edit } 그 칸에는 어떤 실행도 닿지 않습니다.
finding-contrast-unreached-next = 커서가 갈 수 없는 칸으로 가는지, 그 행을 잘못 읽는지, 탐색 없이 격자의 모양만 보고 답하는지 확인하세요.
