# Model-written questions. docs/bank.md describes the format.

- id: main-thread
  kind: knowledge
  level: junior
  competency: engineering
  en:
    topic: The main thread
    keywords: [iOS, Android, mobile app, Swift, Kotlin, app performance]
    question: Why should a mobile app keep slow work off the main thread?
    rephrased: What goes wrong if you load a big file on the main thread, and what should you do instead?
    criteria:
      - text: The main thread renders the UI.
        probe: What is that thread responsible for?
      - text: Slow work freezes the screen.
        probe: What would the user see?
      - text: Slow work goes to another thread.
        probe: Where should such work go?
  ko:
    topic: 메인 스레드
    keywords: [iOS, Android, 모바일 앱, Swift, Kotlin, 앱 성능]
    question: 모바일 앱에서 오래 걸리는 작업을 메인 스레드에서 하면 안 되는 이유는 무엇인가요?
    rephrased: 메인 스레드에서 큰 파일을 읽으면 어떤 일이 생기고, 대신 어떻게 해야 하나요?
    criteria:
      - text: 메인 스레드는 UI를 담당한다.
        probe: 그 스레드는 어떤 일을 맡고 있나요?
      - text: 메인 스레드가 막히면 앱이 멈춘다.
        probe: 사용자에게는 어떻게 보이나요?
      - text: 그런 작업은 별도의 스레드에서 처리한다.
        probe: 그런 작업은 어디에서 해야 하나요?

- id: offline-app
  kind: knowledge
  level: mid
  competency: system_design
  en:
    topic: Working offline
    keywords: [offline, synchronisation, mobile app architecture, local storage]
    question: How do you design a mobile app so that people can keep editing without a connection?
    rephrased: What does the app need in order to work with no signal?
    criteria:
      - text: Changes are saved on the device.
        probe: Where does an edit go while there is no signal?
      - text: Changes are synchronised when the connection returns.
        probe: What happens once the phone is back online?
      - text: Conflicting edits must be resolved.
        probe: What if the same item was also changed somewhere else?
  ko:
    topic: 오프라인 동작
    keywords: [오프라인, 동기화, 모바일 앱 아키텍처, 로컬 저장소]
    question: 네트워크가 끊겨도 계속 편집할 수 있는 모바일 앱은 어떻게 설계하나요?
    rephrased: 신호가 없는 곳에서도 앱이 동작하려면 무엇이 필요한가요?
    criteria:
      - text: 변경 내용을 기기에 저장한다.
        probe: 신호가 없을 때 수정한 내용은 어디로 가나요?
      - text: 다시 연결되면 서버와 동기화한다.
        probe: 네트워크가 돌아오면 어떤 일이 일어나나요?
      - text: 충돌하는 변경을 해결해야 한다.
        probe: 같은 항목이 다른 곳에서도 바뀌었다면 어떻게 되나요?

- id: cross-platform
  kind: knowledge
  level: mid
  competency: system_design
  en:
    topic: Native or cross-platform
    keywords: [Flutter, React Native, native app, cross-platform, iOS and Android]
    question: What are the trade-offs of building an app with a cross-platform framework instead of natively?
    rephrased: What do you gain and lose with something like Flutter or React Native?
    criteria:
      - text: One codebase serves both platforms.
        probe: Where does the saving come from?
      - text: Some features still need native code.
        probe: What happens when you need something particular to one phone system?
      - text: The app may run less well than a native one.
        probe: What might users notice in a demanding app?
  ko:
    topic: 네이티브와 크로스 플랫폼
    keywords: [Flutter, React Native, 네이티브 앱, 크로스 플랫폼]
    question: 앱을 네이티브 대신 크로스 플랫폼 프레임워크로 만들 때의 장단점을 설명해 주세요.
    rephrased: Flutter나 React Native를 쓰면 얻는 것과 잃는 것을 말씀해 주세요.
    criteria:
      - text: 하나의 코드로 두 플랫폼을 지원한다.
        probe: 비용은 어디에서 절약되나요?
      - text: 일부 기능은 네이티브로 따로 만들어야 한다.
        probe: 특정 운영체제에만 있는 기능이 필요하면 어떻게 되나요?
      - text: 성능이 네이티브보다 떨어질 수 있다.
        probe: 무거운 앱에서는 사용자가 어떤 차이를 느낄 수 있나요?

- id: crash-after-release
  kind: situational
  level: junior
  competency: reliability
  en:
    topic: Crashes after a release
    keywords: [crash reports, app release, App Store, Google Play, app stability]
    question: Crashes jump right after you release a new version of your app. What do you do?
    rephrased: The new version keeps crashing for users. What are your steps?
    criteria:
      - text: I halt the rollout.
        probe: How would you keep more users from being hit?
      - text: I read the crash reports.
        probe: How would you find the cause?
      - text: I release a fix.
        probe: What would you do for those who already updated?
  ko:
    topic: 출시 후 크래시
    keywords: [크래시, 앱 배포, 앱스토어, 플레이스토어, 앱 안정성]
    question: 앱의 새 버전을 출시하자마자 크래시가 급증했습니다. 어떻게 하시겠어요?
    rephrased: 새 버전이 자꾸 강제 종료될 때 어떤 순서로 대응하실지 말씀해 주세요.
    criteria:
      - text: 배포를 중단한다.
        probe: 피해가 더 퍼지지 않게 하려면 어떻게 하시겠어요?
      - text: 크래시 로그를 분석한다.
        probe: 원인은 어떻게 찾으시겠어요?
      - text: 수정 버전을 배포한다.
        probe: 이미 업데이트한 사용자를 위해서는 무엇을 하시겠어요?

- id: shipped-an-app
  kind: experience
  level: junior
  competency: engineering
  en:
    topic: Shipping a mobile feature
    keywords: [mobile development, iOS app, Android app, release]
    question: Tell me about a mobile feature that you took from design to release.
    rephrased: Think of something you built in an app that reached users. How did it go?
    criteria:
      - text: I tested on real devices.
        probe: How did you make sure that it worked on different phones?
      - text: I monitored the app after release.
        probe: How did you know how it was doing once it was out?
  ko:
    topic: 모바일 기능 출시
    keywords: [모바일 개발, iOS 앱, 안드로이드 앱, 출시]
    question: 모바일 앱의 기능을 설계부터 출시까지 맡았던 경험을 말씀해 주세요.
    rephrased: 직접 만들어 사용자에게 내보낸 앱 기능에 대해 들려주세요.
    criteria:
      - text: 실제 기기에서 테스트했다.
        probe: 여러 휴대폰에서 잘 동작하는지는 어떻게 확인하셨나요?
      - text: 출시 후 앱을 모니터링했다.
        probe: 내보낸 뒤의 상황은 어떻게 파악하셨나요?
