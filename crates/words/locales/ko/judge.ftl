## Verdicts and their reasons (judge)

fault-no-output = 아무것도 출력하지 않습니다
fault-ends-early = { $case }번 케이스의 답이 나오기 전에 출력이 끝납니다
fault-blank-line = { $case }번 케이스: 답이 올 자리에 빈 줄이 있습니다
fault-in-case = { $case }번 케이스: { $fault }
fault-extra = 케이스는 { $count }개인데 마지막 답 뒤에 { $line } 줄이 더 있습니다
fault-ends-elsewhere = { $from }에서 { $given } 순서로 연산하면 { $end }인데 목표는 { $to }입니다
fault-too-long = { $from }에서 { $to }까지의 답({ $given })이 최단보다 연산이 { $extra }개 많습니다
fault-can-halt = NO라고 답했지만 이 격자는 정지할 수 있습니다
fault-never-halts = YES라고 답했지만 이 격자는 절대 정지하지 않습니다
reason-compile = 소스가 컴파일되지 않습니다
reason-code = 종료 코드가 0이 아니라 { $code }입니다
reason-signal = { $signal } 때문에 비정상 종료됩니다
reason-fault = 비정상 종료됩니다(Windows 코드 { $code }). { $fault }
fault-stack = 스택 오버플로입니다. 호출이 너무 깊거나 지역 배열이 너무 큽니다
fault-access = 배열 범위를 벗어난 인덱스 같은 잘못된 메모리 접근입니다
fault-division = 0으로 나누었습니다
fault-abort = 검사 실패나 처리하지 않은 예외 등으로 실행이 중단(abort)되었습니다
fault-exception = 처리하지 않은 예외가 있습니다
fault-heap = 배열 범위 밖에 쓰는 등의 이유로 힙이 손상되었습니다
fault-instruction = 함수가 `return` 없이 끝나는 등의 이유로 잘못된 기계어를 실행했습니다
fault-memory = Windows가 더 내줄 메모리가 없습니다
fault-other = 원인은 알 수 없습니다
reason-time = 케이스 하나에만 { $seconds }초 넘게 걸립니다
reason-idle = sleep이나 입력 대기 때문에 { $seconds }초가 지나도 끝나지 않습니다
reason-hang = 이 케이스 { $count }개는 따로 실행하면 { $seconds }초인데 함께 실행하면 끝나지 않습니다. 앞 케이스의 값이 남아 있습니다
reason-memory = { $count ->
    [1] 메모리를 { $mib } MiB 넘게 씁니다
   *[other] 이 케이스 { $count }개에 메모리를 { $mib } MiB 넘게 씁니다. 케이스가 끝나도 메모리를 계속 잡고 있을 수 있습니다
}
reason-output = 출력하거나 파일에 쓰는 양이 { $mib } MiB보다 많습니다
reason-long-line = 출력의 { $line }번째 줄이 { $kib } KiB보다 깁니다. 정답은 이렇게 길 수 없습니다
reason-budget = 테스트를 마치기 전에 검사 시간 { $seconds }초가 다 되었습니다
reason-untimed = 지금까지의 답은 맞지만, 실전 크기 테스트를 끝내지 못했습니다
reason-hopeless = 시간 제한보다 몇 배나 느려서 테스트를 끝까지 하지 않았습니다
reason-set-aside = { $count ->
    [0] 여기서는 테스트를 실행할 수 없었습니다
   *[other] 케이스 { $count }개를 맞혔고 틀린 것은 없지만, 나머지 테스트는 여기서 실행할 수 없었습니다
}. { $why }. 명령줄 도구로는 실행할 수 있습니다
reason-by-chance = { $reason }. 실행할 때마다 결과가 달라서 이 입력도 통과할 때가 있을 수 있습니다
input-ruled-out = { $case }번 케이스는 문제의 제한을 벗어나므로 맞는 풀이도 틀릴 수 있습니다
input-too-many = 케이스가 { $count }개인데, 한 파일에서 채점할 수 있는 케이스는 { $most }개까지입니다
advice-faster = { $language }에서도 같은 소스가 실행되고, 시간 안에 들어올 수도 있습니다. 그 언어로 채점해서 확인하세요.
advice-own-stack = Windows에서는 직접 적은 명령이 자체 스택 크기를 쓰는데, 1 MiB뿐일 때가 많습니다. 명령 대신 소스 파일을 주면 더 큰 스택으로 실행합니다.
advice-both-ends = 양방향 BFS로 양쪽에서 한 단계씩 번갈아 넓혀 가다가 만나면 멈추세요. 방문하는 값이 수천 개에서 수백 개로 줄어듭니다. 거꾸로 갈 때 `S`의 이전 값은 1을 더한 값, `L`의 이전 값은 오른쪽으로 회전한 값, `R`의 이전 값은 왼쪽으로 회전한 값입니다. 짝수에는 `D`의 이전 값도 둘 있습니다. 절반, 그리고 절반에 5000을 더한 값입니다.
advice-visited-table = 방문한 상태를 리스트나 맵에 넣는다면, 행, 열, 방향, 메모리를 인덱스로 하는 배열 하나로 방문 처리하세요.

## Known mistakes (judge)

cure-unpadded-rotation = L과 R은 앞자리의 0까지 포함해 네 자리를 회전합니다. 123에 L을 적용하면 1230, R을 적용하면 3012입니다.
cure-s-wraps-at-one = S는 뺀 결과가 0일 때가 아니라 레지스터가 0일 때 9999가 됩니다. 1에 S를 적용하면 0입니다.
cure-s-never-wraps = 0에 S를 적용하면 9999입니다. 이때 S를 건너뛰어도, 음수가 되어도 안 됩니다.
cure-d-wraps-late = D는 항상 10000으로 나눈 나머지이므로 5000은 0이 됩니다. 10000을 넘을 때뿐 아니라 10000일 때도 나머지를 구하세요.
cure-d-modulo-9999 = D는 9999가 아니라 10000으로 나눈 나머지입니다. 5000은 0이 됩니다.
cure-rotations-swapped = L은 첫 자리를 맨 뒤로 보내고(1234 → 2341), R은 마지막 자리를 맨 앞으로 보냅니다.
cure-state-without-memory = 메모리 값이 다른 방문을 같은 상태로 처리한 것처럼 답합니다. 메모리 값마다 따로 방문 처리해야 합니다.
cure-state-without-heading = 방향이 다른 방문을 같은 상태로 처리한 것처럼 답합니다. 방향마다 따로 방문 처리해야 합니다.
cure-state-is-cell-only = 같은 칸의 방문을 모두 같은 상태로 처리한 것처럼 답합니다. 방향과 메모리 값마다 따로 방문 처리해야 합니다.
cure-choice-keeps-heading = `?`에서는 커서의 방향이 바뀝니다. 이웃한 네 칸에 각각 그쪽을 향하는 새 방향으로 들어가야 합니다.
cure-choice-never-straight = `?`에서는 직진을 포함해 네 방향 모두로 갈 수 있습니다.
cure-choice-never-back = `?`에서는 온 길로 되돌아가는 것을 포함해 네 방향 모두로 갈 수 있습니다.
cure-no-wrap = 커서는 한쪽 가장자리를 벗어나면 방향을 유지한 채 반대편으로 들어옵니다.
cure-memory-modulo-ten = 메모리는 0부터 15까지입니다. `+`는 9를 10으로, 15를 0으로 바꾸고, `-`는 0을 15로 바꿉니다.
cure-memory-modulo-fifteen = 메모리 값은 16가지이므로 15가 아니라 16으로 나눈 나머지를 써야 합니다.
cure-memory-never-wraps = 메모리는 순환합니다. `+`는 15를 0으로, `-`는 0을 15로 바꿉니다.
cure-branch-swapped = 메모리가 0이면 `_`에서 오른쪽, `|`에서 아래쪽으로 가고, 0이 아니면 각각 왼쪽과 위쪽으로 갑니다.
cure-start-cell-skipped = 첫 칸의 기호도 처음 이동하기 전에 실행됩니다.
