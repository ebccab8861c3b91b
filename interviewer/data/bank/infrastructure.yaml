# Model-written questions. docs/bank.md describes the format.

- id: containers
  kind: knowledge
  level: junior
  competency: reliability
  requires: [Docker, Kubernetes, container, containers, ECS, EKS, 컨테이너]
  en:
    topic: Containers
    keywords: [Docker, containers, virtual machines, virtualisation]
    question: How does a container differ from a virtual machine?
    rephrased: What does each of the two contain, and what follows from that?
    criteria:
      - text: A container uses the host's kernel.
        probe: What does a container take from the machine that it runs on?
      - text: A VM runs a full operating system.
        probe: What is inside a virtual machine?
      - text: A container is smaller than a VM.
        probe: What does the difference mean in daily use?
  ko:
    topic: 컨테이너
    keywords: [Docker, 컨테이너, 가상 머신, 가상화]
    question: 컨테이너는 가상 머신과 어떻게 다른가요?
    rephrased: 둘이 각각 무엇을 담고 있고 그래서 어떤 차이가 나는지 말씀해 주세요.
    criteria:
      - text: 컨테이너는 호스트 커널을 같이 쓴다.
        probe: 컨테이너는 실행되는 서버에서 무엇을 가져다 쓰나요?
      - text: 가상 머신은 게스트 OS를 따로 올린다.
        probe: 가상 머신 안에는 무엇이 들어 있나요?
      - text: 컨테이너가 더 가볍다.
        probe: 그 차이는 실제로 쓸 때 어떻게 나타나나요?

- id: kubernetes-probes
  kind: knowledge
  level: mid
  competency: reliability
  requires: [Kubernetes, K8s, EKS, GKE, AKS, 쿠버네티스]
  en:
    topic: Kubernetes probes
    keywords: [Kubernetes, orchestration, pods, cluster operations]
    question: In Kubernetes, what is the difference between a liveness probe and a readiness probe?
    rephrased: What does Kubernetes do when each of these two checks fails?
    criteria:
      - text: A failed liveness probe restarts the container.
        probe: What follows when the liveness probe fails?
      - text: A failed readiness probe stops traffic to the pod.
        probe: What follows when the readiness probe fails?
  ko:
    topic: 쿠버네티스 프로브
    keywords: [Kubernetes, 쿠버네티스, 오케스트레이션, 클러스터 운영]
    question: 쿠버네티스에서 liveness 프로브와 readiness 프로브는 어떻게 다른가요?
    rephrased: 두 검사가 실패하면 각각 어떤 일이 일어나는지 말씀해 주세요.
    criteria:
      - text: liveness 프로브가 실패하면 컨테이너를 재시작한다.
        probe: liveness 프로브가 실패하면 어떻게 되나요?
      - text: readiness 프로브가 실패하면 트래픽을 보내지 않는다.
        probe: readiness 프로브가 실패하면 어떻게 되나요?

- id: infrastructure-as-code
  kind: knowledge
  level: junior
  competency: reliability
  en:
    topic: Infrastructure as code
    keywords: [Terraform, infrastructure as code, Ansible, automation, provisioning, DevOps]
    question: Why manage infrastructure as code instead of setting it up by hand?
    rephrased: What do tools like Terraform give you over clicking in a console?
    criteria:
      - text: The same environment can be recreated.
        probe: What if you need a second copy of production?
      - text: Changes are tracked in version control.
        probe: How do you find out who altered something last month?
      - text: Changes can be reviewed before they are applied.
        probe: How does it help to catch a mistake in time?
  ko:
    topic: 코드형 인프라
    keywords: [Terraform, IaC, Ansible, 인프라 자동화, DevOps]
    question: 인프라를 수작업 대신 코드로 관리하는 이유는 무엇인가요?
    rephrased: 콘솔에서 직접 설정하는 것보다 Terraform 같은 도구가 나은 점을 말씀해 주세요.
    criteria:
      - text: 같은 환경을 다시 만들 수 있다.
        probe: 운영 환경이 하나 더 필요해지면 어떻게 되나요?
      - text: 변경 이력이 남는다.
        probe: 지난달에 누가 무엇을 바꿨는지는 어떻게 아나요?
      - text: 적용 전에 변경을 리뷰할 수 있다.
        probe: 실수를 제때 잡는 데에는 어떻게 도움이 되나요?

- id: canary-release
  kind: knowledge
  level: mid
  competency: reliability
  en:
    topic: Canary releases
    keywords: [CI/CD, deployment, release, canary, continuous delivery]
    question: How does a canary release reduce the risk of a deployment?
    rephrased: What are the steps of a canary release?
    criteria:
      - text: A small share of traffic gets the new version first.
        probe: Who gets the new version at the start?
      - text: The new version's metrics are monitored.
        probe: How do you decide whether to go on?
      - text: The release is rolled back if there are problems.
        probe: What happens when things look bad?
  ko:
    topic: 카나리 배포
    keywords: [CI/CD, 배포 자동화, 무중단 배포, 카나리]
    question: 카나리 배포는 어떻게 배포의 위험을 줄이나요?
    rephrased: 카나리 배포가 어떤 순서로 진행되는지 말씀해 주세요.
    criteria:
      - text: 일부 트래픽에만 새 버전을 먼저 적용한다.
        probe: 처음에는 누가 새 버전을 쓰게 되나요?
      - text: 새 버전의 지표를 모니터링한다.
        probe: 계속 진행할지는 어떻게 판단하나요?
      - text: 문제가 있으면 롤백한다.
        probe: 상황이 좋지 않으면 어떻게 하나요?

- id: high-availability
  kind: knowledge
  level: mid
  competency: system_design
  en:
    topic: High availability
    keywords: [cloud, AWS, Azure, GCP, high availability, load balancing, architecture]
    question: How do you design a web service so that it survives the loss of a data centre?
    rephrased: One location goes dark. What must be in place for the service to stay up?
    criteria:
      - text: The service runs in several locations.
        probe: Where would the servers be?
      - text: Traffic is routed to healthy servers.
        probe: How do users' requests avoid the failed site?
      - text: The data is replicated.
        probe: What about the database?
  ko:
    topic: 고가용성
    keywords: [클라우드, AWS, Azure, GCP, 고가용성, 이중화, 인프라 설계]
    question: 데이터 센터 한 곳이 멈춰도 웹 서비스가 유지되게 하려면 어떻게 설계해야 하나요?
    rephrased: 한 곳이 통째로 멈췄을 때 서비스가 계속되려면 무엇이 필요한가요?
    criteria:
      - text: 서버를 여러 지역에 나누어 둔다.
        probe: 서버는 어디에 두시겠어요?
      - text: 살아 있는 서버로 요청을 보낸다.
        probe: 사용자의 요청은 멈춘 곳을 어떻게 피하나요?
      - text: 데이터베이스의 복제본을 둔다.
        probe: 데이터베이스는 어떻게 하시겠어요?

- id: loading-a-website
  kind: knowledge
  level: junior
  competency: reliability
  en:
    topic: How a request travels
    keywords: [networking, DNS, TCP/IP, TLS, network fundamentals]
    question: What happens on the network when a browser opens an HTTPS address?
    rephrased: Which steps come between typing an address and getting the page?
    criteria:
      - text: DNS turns the name into an IP address.
        probe: How does the browser find the server?
      - text: TLS encrypts the connection.
        probe: What keeps others from reading the traffic?
      - text: The browser sends an HTTP request.
        probe: How does the browser ask for the page?
  ko:
    topic: 요청이 전달되는 과정
    keywords: [네트워크, DNS, TCP/IP, TLS, 네트워크 기초]
    question: 브라우저에서 HTTPS 주소를 열면 네트워크에서는 어떤 일이 일어나나요?
    rephrased: 주소를 입력한 뒤 페이지를 받기까지의 단계를 말씀해 주세요.
    criteria:
      - text: DNS로 IP 주소를 찾는다.
        probe: 브라우저는 서버를 어떻게 찾나요?
      - text: TLS로 통신을 암호화한다.
        probe: 남이 통신 내용을 볼 수 없는 것은 무엇 덕분인가요?
      - text: 브라우저가 HTTP 요청을 보낸다.
        probe: 브라우저는 페이지를 어떻게 달라고 하나요?

- id: production-outage
  kind: situational
  level: junior
  competency: reliability
  en:
    topic: A production outage
    keywords: [incident response, on-call, outage, SRE, production support]
    question: You are on call and the service goes down just after a deployment. What do you do?
    rephrased: Users cannot use the service after a release. What are your steps?
    criteria:
      - text: I roll back the deployment.
        probe: What is the quickest way to get users working again?
      - text: I keep people informed.
        probe: What do you owe colleagues and customers in the meantime?
      - text: I analyse the root cause afterwards.
        probe: What happens once the service is back?
  ko:
    topic: 운영 장애 대응
    keywords: [장애 대응, 온콜, SRE, 서비스 운영]
    question: 당직 중에 배포 직후 서비스가 중단됐습니다. 어떻게 하시겠어요?
    rephrased: 배포 뒤에 사용자가 서비스를 쓸 수 없게 됐을 때의 대응 순서를 말씀해 주세요.
    criteria:
      - text: 배포를 롤백한다.
        probe: 서비스를 가장 빨리 되살리는 방법은 무엇일까요?
      - text: 관계자에게 상황을 공유한다.
        probe: 그동안 동료와 고객을 위해서는 무엇을 하시겠어요?
      - text: 복구한 뒤 원인을 분석한다.
        probe: 서비스가 돌아온 다음에는 무엇을 하시겠어요?

- id: noisy-alerts
  kind: situational
  level: mid
  competency: reliability
  en:
    topic: Too many alerts
    keywords: [monitoring, observability, alerting, Prometheus, Grafana, Datadog]
    question: Your team gets so many alerts that people have started to ignore them. What do you do?
    rephrased: Alerts go off all day and nobody reacts any more. How do you fix that?
    criteria:
      - text: I review which alerts needed action.
        probe: How would you tell the useful ones from the rest?
      - text: I remove unnecessary alerts.
        probe: What would you do with the rest?
      - text: I base alerts on user impact.
        probe: What deserves to wake someone up?
  ko:
    topic: 과도한 알림
    keywords: [모니터링, 옵저버빌리티, 알림, Prometheus, Grafana, Datadog]
    question: 알림이 너무 많아 팀원들이 무시하기 시작했습니다. 어떻게 하시겠어요?
    rephrased: 하루 종일 울리는 알림에 아무도 반응하지 않을 때 어떻게 고치실지 말씀해 주세요.
    criteria:
      - text: 실제 조치가 필요했던 알림을 가려낸다.
        probe: 쓸모 있는 알림은 어떻게 구별하시겠어요?
      - text: 불필요한 알림을 없앤다.
        probe: 나머지 알림은 어떻게 하시겠어요?
      - text: 사용자 영향을 기준으로 알림을 설정한다.
        probe: 자는 사람을 깨울 만한 일은 어떤 것일까요?

- id: full-disk
  kind: situational
  level: junior
  competency: reliability
  requires: [Linux, Unix, nix, Ubuntu, RHEL, 리눅스]
  en:
    topic: A full disk
    keywords: [Linux, Unix, server administration, shell, system operations]
    question: A Linux server's disk is 98% full and still filling. What do you do?
    rephrased: A server is about to run out of space. How do you deal with it?
    criteria:
      - text: I find which files use the space.
        probe: What would you look at first?
      - text: I free up space safely.
        probe: How would you buy time?
      - text: I set up log rotation.
        probe: If logs are to blame, what is the lasting fix?
  ko:
    topic: 가득 찬 디스크
    keywords: [Linux, 리눅스, 서버 관리, 셸, 시스템 운영]
    question: 리눅스 서버의 디스크 사용률이 98%이고 계속 오르고 있습니다. 어떻게 하시겠어요?
    rephrased: 서버의 저장 공간이 곧 바닥날 때 어떻게 대처하실지 말씀해 주세요.
    criteria:
      - text: 용량을 많이 차지하는 파일을 찾는다.
        probe: 무엇부터 살펴보시겠어요?
      - text: 불필요한 파일을 정리한다.
        probe: 당장 시간을 벌려면 어떻게 하시겠어요?
      - text: 로그 로테이션을 설정한다.
        probe: 로그가 원인이라면 근본 대책은 무엇일까요?

- id: automated-operations
  kind: experience
  level: junior
  competency: reliability
  en:
    topic: Automating routine work
    keywords: [automation, scripting, CI/CD pipeline, DevOps, developer productivity]
    question: Tell me about a manual operations task that you automated.
    rephrased: Think of something that people did by hand until you automated it. How did you do it?
    criteria:
      - text: I wrote code to do the task.
        probe: What exactly did you build?
      - text: The automation saved time.
        probe: What difference did it make to the team?
  ko:
    topic: 반복 작업 자동화
    keywords: [자동화, 스크립트, CI/CD 파이프라인, DevOps, 개발 생산성]
    question: 수작업으로 하던 운영 업무를 자동화한 경험을 말씀해 주세요.
    rephrased: 사람이 손으로 하던 일을 자동으로 돌아가게 만든 사례를 들려주세요.
    criteria:
      - text: 작업을 처리하는 코드를 작성했다.
        probe: 구체적으로 무엇을 만드셨나요?
      - text: 작업 시간이 줄었다.
        probe: 팀에는 어떤 변화가 있었나요?
