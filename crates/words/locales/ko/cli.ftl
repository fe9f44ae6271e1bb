## The judge's command (cli)

judge-no-signals = 시그널 처리를 설정할 수 없습니다: { $cause }
judge-unknown-language = { $cause }. `{ $flag }` 옵션으로 언어를 지정하거나, `{ $command }` 형태로 직접 실행하세요
judge-unconfinable =
    { $cause }
    믿을 수 있는 프로그램이라면 `{ $flag }` 옵션을 붙이세요.
judge-cannot-confine = 이 시스템에서는 풀이를 격리할 수 없어서, 풀이가 내 파일을 읽거나 바꿀 수 있습니다. Linux 5.13 이상에서 채점하세요. Windows에서는 WSL을 쓰면 됩니다. 모든 풀이를 믿을 수 있다면 `{ $flag }` 옵션을 붙이세요
judge-more-budget = 테스트를 끝까지 하려면 `{ $flag }` 옵션으로 검사 시간을 늘리세요.
judge-other-format = 이 풀이를 그대로 채점하려면 `{ $flag }` 옵션을 붙이세요.
judge-faster = { $language } 기준으로 채점하려면 `{ $flag }` 옵션을 붙이세요.
judge-again = 고친 뒤 이 반례부터 다시 채점하려면:
judge-again-saving = 반례가 깁니다. 파일로 저장하려면:
value-is-no-time = 0.001초부터 1000000초 사이의 시간을 숫자로 적으세요
progress-preparing = 채점 준비 중
progress-testing = 채점 중
progress-seconds-left = { $seconds }초 남음
progress-minutes-left = { $minutes }분 남음
progress-shrinking = 반례를 찾아 줄이는 중
progress-failed = 실패했습니다: { $reason }
progress-timing = 실행 시간을 재는 중
progress-experimenting = 원인을 찾는 중

## The other commands (cli)

label-note = 참고
label-error = 오류
about-file = { $file }: { $remark }
command-missing =
    명령이 빠졌습니다

    { $help }
type-the-input = 입력을 직접 치거나 붙여 넣은 뒤, 빈 줄에서 Ctrl-D를 누르세요
type-the-input-on-windows = 입력을 직접 치거나 붙여 넣은 뒤, 빈 줄에서 Ctrl-Z와 Enter를 누르세요

cannot-read = { $file } 파일을 읽을 수 없습니다: { $cause }
cannot-write = { $file } 파일에 쓸 수 없습니다: { $cause }
cannot-print = 표준 출력에 쓸 수 없습니다: { $cause }
cannot-make-folder = { $folder } 폴더를 만들 수 없습니다: { $cause }
cannot-start-threads = 스레드를 시작할 수 없습니다: { $cause }
target-kept = 기존 { $file } 파일은 { $copy } 파일로 남겨 두었습니다

target-needs-a-name = 여기에는 파일 이름이 필요합니다
target-is-an-input = 입력으로 쓰는 파일이라 덮어쓸 수 없습니다
target-is-work = 소스 파일, 노트북, 압축 파일, 문서는 덮어쓰지 않습니다. 결과를 저장할 새 파일 이름을 적으세요
target-is-another-kind = 이미 있는 파일이고 .{ $extension } 파일이 아닙니다. `{ $flag }` 뒤에 새 파일 이름을 적으세요
target-is-a-folder = 파일이 아니라 폴더입니다
target-is-read-only = 읽기 전용입니다
target-folder-is-missing = 저장할 폴더가 없습니다
target-folder-is-read-only = 저장할 폴더가 읽기 전용입니다
target-folder-refuses = 그 폴더에는 파일을 만들 수 없습니다: { $cause }

no-such-case = { $case }번 케이스가 없습니다. { $file }의 케이스는 { $count }개입니다
needs-a-case = `{ $what }`에는 케이스가 필요한데 입력에 하나도 없습니다
takes-one-case = `{ $what }`에는 케이스가 하나여야 하는데 입력에 { $count }개가 있습니다. `{ $flag }` 옵션으로 하나를 고르세요
explain-too-large = { $case }번 케이스: 격자가 { $rows } x { $columns } 크기인데, 한 변이 { $most } 이하여야 분석할 수 있습니다. 더 큰 격자에는 `solve`나 `run`을 쓰세요
explain-case = { $case }번 케이스. { $explanation }
explain-line = { $case }번 케이스. { $line }
explain-details = `{ $flag }` 옵션으로 케이스 하나를 자세히 볼 수 있습니다
explain-page-refused = { $cause }. `{ $flag }` 옵션으로 케이스 하나를 고르세요
explain-same-file = `{ $first }` 옵션과 `{ $second }` 옵션이 같은 파일을 가리킵니다
explain-cropped = `{ $flag }` 옵션으로 격자 전체를 그릴 수 있습니다
run-chose-a-seed = 방향을 무작위로 고릅니다({ $flag } { $seed })
validate-valid = { $file }: 올바른 입력입니다(케이스 { $cases }개)

check-needs-feedback = `{ $flag }` 옵션에는 INPUT, ANSWER, FEEDBACK_DIR 인자가 필요합니다
check-has-one-standard-input = 표준 입력으로는 파일 하나만 받을 수 있습니다
check-answer-is-wrong = ANSWER 파일({ $file }) 자체가 틀렸습니다: { $reason }
check-right = 맞았습니다
check-wrong = 틀렸습니다: { $reason }
check-malformed = 출력 형식이 잘못되었습니다: { $reason }
check-count = { $first } (케이스 { $cases }개 중 { $wrong }개를 틀렸습니다)
check-stray-argument = { $argument } 인자는 쓸 수 없습니다. ANSWER 뒤에는 REPORT 파일과 그 뒤의 `{ $flag }`만 올 수 있습니다

export-exists = { $file } 파일이 이미 있어서 아무것도 쓰지 않았습니다. 덮어쓰려면 `{ $flag }` 옵션을 붙이세요
export-wrote = { $folder } 폴더에 테스트 { $count }개를 저장했습니다
export-wrote-package = { $folder } 폴더에 테스트 { $count }개가 든 문제 패키지를 저장했습니다
export-short-name = Kattis나 verifyproblem에 쓰기 전에 `{ $name }` 폴더의 이름을 바꾸세요. 폴더 이름이 문제의 짧은 이름이 되는데, 영어 소문자와 숫자만 쓸 수 있습니다
export-other-files = { $count ->
    [1] { $file } 파일이 이미 있었습니다. 채점 서버는 이 파일도 패키지의 일부로 봅니다
   *[other] { $file } 등 다른 파일 { $count }개가 이미 있었습니다. 채점 서버는 이 파일들도 패키지의 일부로 봅니다
}

advice-other-problem = `{ $problem }` 문제의 입력이라면 `{ $command }` 명령을 쓰세요
advice-bare-program = 크기 없이 격자만 적은 입력이라면 `{ $flag }` 옵션을 붙이세요
advice-other-contest = 그 형식으로 검사하려면 `{ $flag }` 옵션을 붙이세요

value-is-no-register = 레지스터 값은 0부터 9999까지의 정수입니다
value-has-no-command = { $position }번째 글자({ $found })는 쓸 수 없습니다. 연산은 D, S, L, R뿐입니다
value-has-no-arrow = { $position }번째 글자({ $found })는 <>^v 중 하나가 아닙니다
