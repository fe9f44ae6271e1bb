## Building and running (runner)

runner-unknown-language = { $path } 파일의 확장자가 지원하는 확장자({ $extensions })가 아닙니다
runner-unreadable = { $path } 파일을 읽을 수 없습니다: { $error }
runner-notebook = { $path }: 주피터 노트북이 아니거나 손상된 파일입니다
part-file = { $file }
part-cell = { $file }의 { $cell }번째 코드 셀
part-line = { $part }, { $line }번째 줄
part-says = { $part }: { $words }
runner-missing-tool = `{ $tool }` 프로그램이 필요한데 설치되어 있지 않거나 동작하지 않습니다
runner-get-tool = { $missing }. 설치하려면: { $source }
runner-broken-tool =
    `{ $tool }` 프로그램이 필요한데 올바른 코드에서도 실패합니다. 풀이의 잘못이 아닙니다:
    { $said }
runner-unconfinable =
    `{ $tool }` 도구가 격리된 환경에서만 동작하지 않아, 이 프로그램을 판정할 수 없습니다:
    { $said }
runner-compile =
    소스가 컴파일되지 않습니다:
    { $said }
runner-endless-build = `{ $tool }` 실행 중에 시간이나 메모리가 모자랐습니다
runner-start = `{ $program }` 프로그램을 실행할 수 없습니다: { $error }
runner-store-placeholder = Python이 필요한데 설치되어 있지 않습니다. 이 `{ $tool }` 파일은 Microsoft Store로 연결만 해 줍니다. python.org에서 받아 설치하세요.
runner-missing-library = `{ $program }` 프로그램을 실행할 수 없습니다. 필요한 DLL이 없거나 버전이 맞지 않습니다
runner-interrupted = 중단되었습니다
runner-io = 실행을 준비할 수 없습니다: { $error }
runner-temporary-folder = 임시 폴더({ $path })를 쓸 수 없습니다: { $error }. `{ $variable }` 환경 변수로 다른 폴더를 지정하세요
advice-is-cpp = C 파일에 C++ 코드가 들어 있습니다. 확장자를 `.cpp`로 바꾸세요.
advice-absent-header = { $line }번째 줄을 지우세요. 채점 서버에는 `{ $header }` 헤더가 없습니다.
advice-missing-header = 맨 위에 `#include <{ $header }>` 줄을 추가하세요.
advice-microsoft-only = `{ $name }_s` 함수는 Microsoft 라이브러리에만 있습니다. `{ $name }` 함수로 바꾸고, 버퍼 크기 인자가 있으면 빼세요.
advice-no-main = 시작점인 `main`이 없습니다. 입력을 읽고 답을 출력하는 `main`을 추가하세요.
advice-java-main = 시작할 `main`을 찾지 못했습니다. `public static void main(String[] args)`로 선언하세요.
advice-java-heap = Java는 기본 설정에서 가비지가 제한을 훨씬 넘도록 쌓이게 둡니다. `{ $flags }` 옵션을 주세요.
unportable-microsoft = `{ $name }_s` 함수를 쓰는데, Linux 채점 서버에서는 컴파일 에러가 납니다.
unportable-pause = `system("pause")`를 호출합니다. Windows에서는 답 뒤에 "계속하려면 아무 키나 누르십시오"가 출력됩니다.
unportable-pause-advice = 제출하기 전에 이 호출을 지우세요. 채점 서버는 키를 눌러 주지 않고, `system` 호출을 금지하기도 합니다.
unportable-main = `main`에 매개변수가 없습니다. 이런 `main`은 Java 25부터만 실행됩니다.
unportable-main-advice = 버전이 낮은 채점 서버에 내려면 `public static void main(String[] args)`로 선언하세요.
