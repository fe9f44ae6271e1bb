## A class's results (explain)

class-solution = 풀이
class-student = 학생
class-verdict = 결과
class-speed = 실행 시간
class-first-finding = 주요 진단
class-not-judged = 채점 못 함
class-measured = { $seconds }초 / { $limit }초
class-estimated = 약 { $seconds }초 / { $limit }초
class-accepted = 채점한 풀이 { $judged }개 중 { $accepted }개가 맞았습니다.
class-unjudged = { $count }개는 채점하지 못했습니다.
class-slow = 그중 { $count }개는 시간 초과가 예상됩니다.
class-absent = 제출물이 없는 학생은 { $count }명입니다.
class-commonest = 자주 나온 진단
class-kind = { $kind ->
    [confined] 격리된 환경에서 거부된 동작
    [own-file] 파일 입출력
    [exit-code] 종료 코드
    [waits-for-input] 입력 대기
    [other-format] 다른 사이트의 형식
    [case-count] 케이스 수
    [output] 출력 형식
    [random] 실행마다 다른 답
    [case-number] 특정 번호의 케이스
    [left-over-state] 케이스마다 초기화
    [move] 연산 구현
    [skipped] 건너뛴 연산
    [backwards] 거꾸로 출력한 답
    [garbled] 경로 복원
    [lost-command] 빠진 연산
    [revisit] 같은 값 재방문
    [backward-search] 역방향 탐색
    [not-shortest] 최단이 아닌 경로
    [symbol] 기호 구현
    [shape] 격자의 모양과 크기
    [loop] 무한 루프 판정
    [state-key] 방문 처리 기준
    [edge] 가장자리 처리
    [branches] 방향끼리 메모리 공유
    [gives-up] 탐색 조기 종료
    [no-visited-set] 방문 처리 누락
    [appearance] 모양만 보고 판단
    [superlinear] 느린 방문 처리
    [crash] 런타임 에러
    [recursion] 재귀 깊이
    [spacing] 행 끝의 공백
    [not-portable] 채점 서버에서 안 되는 코드
    [reach] 커서가 가는 칸
    [line-counts] 줄별 실행 횟수
    [compiler] 컴파일러 경고
    [contrast] 통과하는 입력과 비교
    [stuck] 끝나지 않는 위치
    [no-passing-input] 통과하는 입력 없음
   *[other] { $kind }
}
class-subject = { $subject ->
    [heading] 방향
    [memory] 메모리
   *[other] { $subject }
}
class-topic = { $kind }: 풀이 { $count }개
class-topic-about = { $kind } ({ $subjects }): 풀이 { $count }개
class-list = { $first }, { $rest }
class-example = 예({ $name }): { $headline }
class-page-title = { $contest }: 반 전체 채점 결과
class-whole = 반 전체
class-choice = { $name }: { $verdict }
class-back = 반 전체로 돌아가기
class-counted = 채점한 파일: { $file }
class-counted-among = 점수에 반영한 파일: { $file }. 함께 제출한 파일: { $others }
class-handed-in = 제출물: { $files }
class-feedback-title = { $contest }: { $name }

## Grading a class (cli)

grade-archive = 압축 파일입니다. 먼저 압축을 푸세요
grade-link = 폴더를 가리키는 링크입니다. 링크는 직접 지정했을 때만 따라갑니다
grade-no-source = 이 폴더에는 소스 파일이 없습니다
grade-not-a-source = 지원하는 언어의 소스 파일이 아닙니다
grade-unreadable = 읽을 수 없습니다: { $cause }
grade-unfinished = 채점을 중단해서 끝까지 채점하지 못했습니다
grade-not-a-file = 일반 파일이 아니라 링크나 장치입니다
grade-unknown-language = 파일 이름만으로는 언어를 알 수 없습니다. `{ $flag }` 옵션으로 언어를 지정하세요
grade-no-program = 지원하는 언어의 소스 파일이 없습니다
grade-several-programs = 프로그램이 여러 개 있습니다. 채점할 파일 하나를 지정하세요: { $names }
grade-handed-in-nothing = 제출하지 않았습니다
grade-perhaps-nothing = 이 학생의 것이 확실한 제출물은 없습니다. 명단과 맞추지 못한 제출물이 이 학생의 것일 수 있습니다
grade-bad-zip = zip 파일이 아니거나, 손상되었거나, 지원하지 않는 방식으로 압축되었습니다
grade-password = 암호가 걸려 있습니다
grade-too-many-files = zip 안의 파일이 한도인 { $most }개를 넘습니다
grade-too-deep = zip 안에 zip이 한도인 { $most }겹보다 깊게 들어 있습니다
grade-too-large = zip 파일의 크기가 한도인 { $mib } MiB를 넘습니다
grade-too-much-source = 소스 파일이 한도({ $most }개, { $mib } MiB)를 넘습니다

grade-nothing = 채점할 풀이가 없습니다
grade-skipped = 풀이가 아닌 파일이나 폴더 { $count }개를 건너뛰었습니다: { $paths }
grade-crowded = 소스 파일이 여러 개인 폴더가 { $count }개 있습니다. 파일마다 따로 채점합니다: { $paths }
grade-more-budget = 채점 미완료(`incomplete`)는 틀린 답은 없었지만 검사 시간 안에 테스트를 끝내지 못했다는 뜻입니다. `{ $flag }` 옵션으로 시간을 늘리세요
grade-stopped = 채점을 중단했습니다. 전체 { $total }개 중 { $missing }개는 끝까지 채점하지 못했습니다
grade-files-left = 이전에 저장한 파일은 그대로 두었습니다
grade-perhaps-more = 명단과 맞추지 못한 제출물도 이 학생의 것일 수 있어 점수를 비워 두었습니다
grade-repeated-name = zip 안에 이름이 같은 파일이 있어 마지막 것만 읽었습니다. 둘 다 남도록 압축을 풀고 다시 채점하세요
grade-other-pages = 이전 채점에서 남은 페이지가 { $count }개 있습니다: { $paths }
grade-held-back = 다음 페이지는 Moodle이 다른 학생에게 줄 수 있어, Moodle이 건너뛰는 이름으로 넣었습니다. 직접 돌려주세요: { $paths }
grade-changed-grades = 명단에 이미 있던 성적 { $count }개가 { $file } 파일에서 바뀌었습니다
progress-grading = 채점 중
grade-other-unjudged = { $file } 파일은 채점하지 못했습니다: { $why }
grade-too-many-programs = 풀이일 가능성이 높은 프로그램 { $most }개만 채점했습니다

## The roster (class)

roster-not-text = 텍스트 파일이 아닙니다. 명단을 CSV 형식으로 저장하세요
roster-no-columns = 학생을 찾지 못했습니다. 열 제목을 `이름`과 `학번`으로 적어 주세요
roster-rounded = { $line }번째 줄: 학번이 `{ $id }` 형태로 반올림되어 있습니다. 그 열의 서식을 텍스트로 바꾸고 다시 저장하세요
roster-same-id = { $other }번째 줄과 { $line }번째 줄은 이름이 다른데 학번(`{ $id }`)이 같습니다
roster-unclosed = { $line }번째 줄: 따옴표(")가 열린 뒤 닫히지 않았습니다

roster-nobody = 명단에서 일치하는 학생을 찾지 못했습니다. 제출물 이름 앞에 학번과 이름을 붙이세요
roster-nobody-on-site = 명단에서 일치하는 학생을 찾지 못했습니다. 모둠 과제라면 `모둠` 열이 있는 명단을 쓰세요. 아니라면 강의 사이트에서 받은 명단을 쓰거나, 제출물 이름 앞에 학번과 이름을 붙이세요
roster-blind = 익명 채점 과제라서 이름에 Moodle의 번호만 있습니다. 이 과제의 채점 워크시트를 명단으로 쓰세요
roster-anonymous = Canvas가 제출자를 숨기고 있습니다. 익명 채점을 끄고 다시 내려받으세요
roster-several = 명단의 여러 학생과 일치합니다: { $names }. 제출물 이름 앞에 학번을 붙이거나, 강의 사이트에서 받은 명단을 쓰세요
roster-conflict = 제출물 이름의 `{ $one }` 부분은 { $names } 학생을, `{ $other }` 부분은 { $other_names } 학생을 가리킵니다. 틀린 쪽을 고치세요
roster-longer-name = { $names } 학생의 이름보다 길어서 다른 사람일 수 있습니다. 제출물 이름 앞에 학번을 붙이세요
roster-contested = 번호가 서로 다른 제출물들이 { $names } 학생과 일치합니다. 이 학생의 제출물에만 이름 앞에 학번을 붙이세요
roster-other-site-name = 명단에서 { $number }번은 { $names } 학생인데 제출물에는 그 이름이 없습니다. 모둠 과제일 수 있습니다. `모둠` 열이 있는 이 과제의 명단을 쓰세요
roster-other-site-number = { $names } 학생과 이름은 같지만 번호가 다릅니다(명단 { $own }, 제출물 { $number }). 이 과제에서 내려받은 명단을 쓰세요
roster-shared-number = 이름이 다른 제출물에도 같은 번호({ $number })가 있어 학번으로 보지 않았습니다. 명단을 지정하거나, 한 학생의 파일은 한 폴더에 모으세요

roster-other-id = 이름만으로 맞췄습니다. 제출물에 적힌 번호({ $id })는 명단에 없습니다
