## The judge's report (explain)

report-verdict = { $name ->
    [accepted] 맞았습니다
    [wrong-answer] 틀렸습니다
    [runtime-error] 런타임 에러
    [time-limit] 시간 초과
    [memory-limit] 메모리 초과
    [output-limit] 출력 초과
    [compile-error] 컴파일 에러
    [incomplete] 채점 미완료
   *[other] { $name }
}
report-too-slow = 답은 맞지만 시간 초과 예상
report-untimed = 답은 맞지만 너무 느려 실행 시간을 재지 못함
report-close = 답은 맞지만 시간 초과 위험
report-warnings = { $verdict } (경고 { $count }개)
report-passed = 케이스 { $count }개를 맞혔습니다
report-incomplete = { $count ->
    [0] 너무 느려서 첫 테스트도 끝내지 못했습니다.
   *[other] 처음 { $count }개 케이스는 맞혔지만 너무 느립니다.
}
report-measured = 실전 크기 테스트(케이스 { $count }개)의 실행 시간은 { $seconds }초입니다. 시간 제한은 { $limit }초입니다.
report-estimated = 실전 크기 테스트(케이스 { $count }개)의 예상 실행 시간은 약 { $seconds }초입니다. 시간 제한은 { $limit }초입니다.
contest-title = { $name ->
    [baekjoon] 백준 9019
   *[other] { $title }
}
report-limit-values = CPU 시간 { $seconds }초, 메모리 { $mib } MiB, 스택 { $stack } MiB
report-limit-values-own-stack = CPU 시간 { $seconds }초, 메모리 { $mib } MiB, 스택은 실행 파일에 정해진 크기
report-limits-for = { $contest }의 { $language } 제한: { $limits }.
report-limits-of = { $contest }의 제한: { $limits }.
report-limits = 직접 지정한 제한: { $limits }.
report-evidence = 단서: { $headline }
report-warning = 경고: { $headline }
report-every-edge = 상하좌우 네 가장자리를 넘어가는 처리가 모두 틀렸습니다.
report-edges = { $others }, { $last } 가장자리를 넘어가는 처리가 틀렸습니다.
report-comma = { $first }, { $second }
report-for = 입력 `{ $input }`에서 { $outcome }.
report-for-large = { $lines }줄짜리 입력에서 { $outcome }.
report-for-same = 같은 입력에서 { $outcome }.
report-for-changed = `{ $old }` 줄 자리에 `{ $new }` 줄이 있는 다른 입력에서 { $outcome }.
report-for-this = 이 입력에서 { $outcome }.
report-on-the-left = 왼쪽 입력에서 { $outcome }.
report-on-the-right = 오른쪽 입력에서 { $outcome }.
report-reach-grid = 격자
report-reach-found = 내 풀이
report-reach-due = 올바른 실행
report-reach-key = 칸마다 차례로 `@`를 놓아 보았습니다. 답이 YES인 칸이 `#`입니다.
report-counts-line = 줄
report-counts-times = 실행 횟수
report-counts-mark = { $count }번
report-differs = (이 줄이 다름)
report-counterexample = 반례(찾은 것 중 가장 작은 입력):
report-input = 입력
report-right-answer = 정답
report-your-answer = 내 출력
report-nothing = (없음)
report-right-route = 정답 경로:
report-your-route = 내 경로:
report-never-halts = 갈 수 있는 상태 { $states }개를 모두 탐색해도 `@`에 도달하지 못합니다.
report-compiler = 컴파일러 메시지:
report-stderr = 에러 메시지(stderr):
report-mistake = 자주 하는 실수: { $name ->
    [unpadded-rotation] 앞자리의 0을 빼고 회전함
    [s-wraps-at-one] S가 1을 9999로 바꿈
    [s-never-wraps] S가 0을 9999로 바꾸지 않음
    [d-wraps-late] D의 결과가 10000일 때 나머지를 구하지 않음
    [d-modulo-9999] D에서 9999로 나눈 나머지를 씀
    [rotations-swapped] L과 R이 뒤바뀜
    [state-without-memory] 방문 처리에 메모리가 빠짐
    [state-without-heading] 방문 처리에 방향이 빠짐
    [state-is-cell-only] 칸만 보고 방문 처리함
    [choice-keeps-heading] ?에서 방향을 바꾸지 않음
    [choice-never-straight] ?에서 직진하지 않음
    [choice-never-back] ?에서 되돌아가지 않음
    [no-wrap] 가장자리에서 반대편으로 넘어가지 않음
    [memory-modulo-ten] 메모리를 10으로 나눈 나머지로 계산함
    [memory-modulo-fifteen] 메모리를 15로 나눈 나머지로 계산함
    [memory-never-wraps] 메모리가 0과 15에서 순환하지 않음
    [branch-swapped] 분기의 방향이 뒤바뀜
    [start-cell-skipped] 첫 칸을 실행하지 않음
   *[other] { $name }
}
report-list = { $first }, { $second }
report-ruled-out = 작은 케이스로 따로 확인했을 때 문제가 없던 부분: { $list }.
report-no-cause = 원인은 찾지 못했습니다.
report-unfinished = 시간이 모자라 확인하지 못한 부분: { $list }.

report-page-title = { $contest }: { $file }
report-findings = 진단
report-whole-input = 전체 입력과 출력 보기
report-lines-left-out = { $count }줄은 생략했습니다.
report-first-error = 컴파일러의 첫 번째 오류가 이 줄을 가리킵니다.
report-to-line = 소스에서 { $line }번째 줄 보기
report-play = 가장 작은 반례 재생하기
report-player-grid = 아래는 가장 작은 반례를 문제의 규칙대로 실행한 모습입니다. 내 프로그램을 실행한 모습이 아닙니다.
report-player-dslr = 아래는 가장 작은 반례의 정답 경로입니다.
report-right-answer-is = 이 반례의 정답은 { $answer }
report-next = 다음에 할 일
report-copy = 복사
report-copied = 복사했습니다
