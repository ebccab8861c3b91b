# Model-written questions. docs/bank.md describes the format.

- id: sql-injection
  kind: knowledge
  level: junior
  competency: security
  en:
    topic: SQL injection
    keywords: [application security, secure coding, OWASP, web vulnerabilities, injection]
    question: How does SQL injection work, and how do you prevent it?
    rephrased: How can a form field give an attacker your database, and what stops that?
    criteria:
      - text: User input is executed as part of the query.
        probe: What does the application do wrong?
      - text: Parameterised queries prevent it.
        probe: What is the most dependable fix in the code?
  ko:
    topic: SQL 인젝션
    keywords: [애플리케이션 보안, 시큐어 코딩, OWASP, 웹 취약점, 인젝션]
    question: SQL 인젝션의 원리와 막는 방법을 설명해 주세요.
    rephrased: 입력란 하나로 데이터베이스가 뚫리는 이유와 대책을 말씀해 주세요.
    criteria:
      - text: 사용자 입력이 쿼리의 일부로 실행된다.
        probe: 애플리케이션은 무엇을 잘못한 건가요?
      - text: 파라미터 바인딩으로 막을 수 있다.
        probe: 코드에서 가장 확실한 대책은 무엇인가요?

- id: cross-site-scripting
  kind: knowledge
  level: junior
  competency: security
  en:
    topic: Cross-site scripting
    keywords: [XSS, web security, OWASP, penetration testing, vulnerability assessment]
    question: What is cross-site scripting, and how do you defend against it?
    rephrased: What does an XSS attack do, and what stops it?
    criteria:
      - text: The attacker's script runs in other users' browsers.
        probe: What gets executed, and where?
      - text: The script can steal the user's session.
        probe: What can the attacker gain?
      - text: The defence is to encode the content that is displayed.
        probe: What should the application do when it shows what users wrote?
  ko:
    topic: 크로스 사이트 스크립팅
    keywords: [XSS, 웹 보안, OWASP, 모의 해킹, 취약점 진단]
    question: 크로스 사이트 스크립팅(XSS)이 무엇이고 어떻게 방어하는지 설명해 주세요.
    rephrased: XSS 공격으로 어떤 일이 벌어지고 무엇으로 막는지 말씀해 주세요.
    criteria:
      - text: 공격자의 스크립트가 사용자의 브라우저에서 실행된다.
        probe: 무엇이 어디에서 실행되나요?
      - text: 사용자의 세션을 탈취할 수 있다.
        probe: 공격자는 무엇을 얻을 수 있나요?
      - text: 출력을 이스케이프해서 막는다.
        probe: 사용자가 쓴 내용을 화면에 보여 줄 때는 어떻게 해야 하나요?

- id: password-storage
  kind: knowledge
  level: junior
  competency: security
  en:
    topic: Storing passwords
    keywords: [authentication, cryptography, hashing, encryption, credentials]
    question: How should a service store its users' passwords?
    rephrased: What do you keep in the database so that a leak does not give away the passwords?
    criteria:
      - text: Passwords are stored as hashes.
        probe: In what form is a password kept?
      - text: A salt is added to each password.
        probe: What if two users choose the same password?
      - text: The hash function should be slow.
        probe: What makes guessing billions of passwords impractical?
  ko:
    topic: 비밀번호 저장
    keywords: [인증, 암호화, 해시, 암호 기술, 계정 보안]
    question: 서비스는 사용자의 비밀번호를 어떻게 저장해야 하나요?
    rephrased: 데이터베이스가 유출돼도 비밀번호가 드러나지 않게 하는 방법을 말씀해 주세요.
    criteria:
      - text: 비밀번호는 해시로 저장한다.
        probe: 비밀번호는 어떤 형태로 보관하나요?
      - text: 비밀번호마다 솔트를 추가한다.
        probe: 두 사용자가 같은 비밀번호를 쓰면 어떻게 되나요?
      - text: 계산이 오래 걸리는 알고리즘을 쓴다.
        probe: 수십억 번 대입해 보는 공격은 무엇으로 어렵게 만드나요?

- id: least-privilege
  kind: knowledge
  level: junior
  competency: security
  en:
    topic: Least privilege
    keywords: [access control, IAM, permissions, account management, zero trust]
    question: What is the principle of least privilege, and how do you keep to it over time?
    rephrased: How much access should people have, why, and how do you keep it that way?
    criteria:
      - text: People get only the access they need.
        probe: How do you decide what someone may do?
      - text: It limits the damage from a compromised account.
        probe: Why does it matter when a password is stolen?
      - text: Permissions are reviewed regularly.
        probe: What about people who change roles over the years?
  ko:
    topic: 최소 권한 원칙
    keywords: [접근 통제, IAM, 권한 관리, 계정 관리, 제로 트러스트]
    question: 최소 권한 원칙이 무엇이고 이를 꾸준히 지키려면 어떻게 해야 하는지 설명해 주세요.
    rephrased: 권한은 얼마나, 왜 그렇게 줘야 하고 어떻게 유지하는지 말씀해 주세요.
    criteria:
      - text: 업무에 필요한 권한만 부여한다.
        probe: 누가 무엇을 할 수 있는지는 어떻게 정하나요?
      - text: 계정이 탈취됐을 때 피해가 줄어든다.
        probe: 비밀번호가 유출됐을 때 이 원칙이 왜 중요한가요?
      - text: 권한을 정기적으로 검토한다.
        probe: 시간이 지나 담당 업무가 바뀐 사람은 어떻게 하나요?

- id: vulnerability-triage
  kind: knowledge
  level: mid
  competency: security
  en:
    topic: Prioritising vulnerabilities
    keywords: [vulnerability management, patching, CVE, scanning, remediation]
    question: A scan reports five hundred vulnerabilities. What decides which are fixed first?
    rephrased: You cannot fix everything at once. Which factors set the order?
    criteria:
      - text: More severe vulnerabilities come first.
        probe: What does the finding itself tell you?
      - text: Systems exposed to the internet come first.
        probe: How does the place of the system in the network matter?
      - text: Actively exploited vulnerabilities come first.
        probe: What would you want to know about attackers?
  ko:
    topic: 취약점 우선순위
    keywords: [취약점 관리, 패치, CVE, 취약점 점검, 조치]
    question: 점검에서 취약점 500건이 나왔습니다. 무엇을 기준으로 조치 순서를 정하나요?
    rephrased: 한 번에 다 고칠 수 없을 때 순서를 정하는 요소를 말씀해 주세요.
    criteria:
      - text: 심각도가 높은 취약점을 먼저 조치한다.
        probe: 점검 결과 자체에서는 무엇을 보시나요?
      - text: 외부에 노출된 시스템을 먼저 조치한다.
        probe: 시스템이 네트워크의 어디에 있는지는 어떤 영향을 주나요?
      - text: 실제로 악용되는 취약점을 먼저 조치한다.
        probe: 공격자에 대해서는 무엇을 알아보시겠어요?

- id: risk-assessment
  kind: knowledge
  level: mid
  competency: compliance
  en:
    topic: Security risk assessment
    keywords: [risk assessment, risk management, ISO 27001, NIST, information security management]
    question: What are the steps of an information security risk assessment?
    rephrased: How do you work out which security risks an organisation has and what to do about them?
    criteria:
      - text: The assets are identified.
        probe: Where do you start?
      - text: Each risk is rated by its impact.
        probe: How do you compare one risk with another?
      - text: A treatment is chosen for each risk.
        probe: What happens once the risks are ranked?
  ko:
    topic: 정보보호 위험 평가
    keywords: [위험 평가, 위험 관리, ISMS, ISO 27001, 정보보호 관리체계]
    question: 정보보호 위험 평가는 어떤 단계로 진행하나요?
    rephrased: 조직의 보안 위험을 찾아내고 대책을 정하는 과정을 말씀해 주세요.
    criteria:
      - text: 보호할 대상을 식별한다.
        probe: 무엇부터 시작하나요?
      - text: 영향도에 따라 위험을 평가한다.
        probe: 위험끼리는 어떻게 비교하나요?
      - text: 위험마다 처리 방안을 정한다.
        probe: 위험의 순위가 나온 다음에는 무엇을 하나요?

- id: personal-data-lifecycle
  kind: knowledge
  level: junior
  competency: compliance
  en:
    topic: Handling personal data
    keywords: [privacy, personal data, GDPR, data protection, PII, privacy law]
    question: Which principles should a service follow when it collects and keeps personal data?
    rephrased: What are the basic privacy rules, from collecting data to the end of its life?
    criteria:
      - text: Only necessary data is collected.
        probe: How do you decide which fields to ask for?
      - text: Data is used only for the stated purpose.
        probe: May another team use the data for something new?
      - text: Data is deleted when it is no longer needed.
        probe: What happens at the end of the data's life?
  ko:
    topic: 개인정보 처리 원칙
    keywords: [개인정보 보호, 개인정보보호법, GDPR, 개인정보 처리, 프라이버시]
    question: 서비스가 개인정보를 수집하고 보관할 때 지켜야 할 원칙을 설명해 주세요.
    rephrased: 개인정보를 받을 때부터 다 쓴 뒤까지의 기본 원칙을 말씀해 주세요.
    criteria:
      - text: 필요한 정보만 최소한으로 수집한다.
        probe: 어떤 항목을 받을지는 어떻게 정하나요?
      - text: 정해진 목적으로만 이용한다.
        probe: 다른 팀이 새로운 용도로 써도 되나요?
      - text: 필요 없어진 정보는 파기한다.
        probe: 다 쓴 정보는 어떻게 하나요?

- id: shared-responsibility
  kind: knowledge
  level: junior
  competency: security
  requires: [cloud, AWS, Azure, GCP, 클라우드]
  en:
    topic: Cloud security
    keywords: [cloud security, AWS, shared responsibility, cloud configuration]
    question: In the cloud, how is responsibility for security divided between the provider and the customer?
    rephrased: Which parts of security does the cloud provider handle, and which are yours?
    criteria:
      - text: The cloud vendor protects the hardware.
        probe: What can you leave to the provider?
      - text: We must secure our own data.
        probe: Who answers for what is stored there?
      - text: We must configure who has access.
        probe: Who is at fault when a storage bucket is left open?
  ko:
    topic: 클라우드 보안
    keywords: [클라우드 보안, AWS, 책임 공유 모델, 보안 설정]
    question: 클라우드에서는 보안 책임이 제공자와 고객 사이에 어떻게 나뉘나요?
    rephrased: 클라우드 업체가 맡는 보안과 우리가 맡는 보안을 구분해 주세요.
    criteria:
      - text: 제공자는 물리적 인프라를 보호한다.
        probe: 제공자에게 맡길 수 있는 것은 무엇인가요?
      - text: 데이터 보호는 고객의 책임이다.
        probe: 거기에 저장한 내용은 누가 책임지나요?
      - text: 접근 권한은 고객이 관리한다.
        probe: 스토리지가 외부에 열려 있었다면 누구의 잘못인가요?

- id: network-segmentation
  kind: knowledge
  level: mid
  competency: security
  en:
    topic: Network segmentation
    keywords: [network security, firewall, segmentation, IDS, IPS, VPN, security solutions]
    question: How does network segmentation protect an organisation?
    rephrased: What do you gain by not having every machine on one flat network?
    criteria:
      - text: The network is divided into separate zones.
        probe: What does it look like in practice?
      - text: Firewalls control traffic between zones.
        probe: What decides which systems may talk to each other?
      - text: It stops an attacker from spreading.
        probe: What difference does it make after one laptop is taken over?
  ko:
    topic: 네트워크 분리
    keywords: [네트워크 보안, 방화벽, 망 분리, IDS, IPS, VPN, 보안 솔루션 운영]
    question: 네트워크 분리는 조직을 어떻게 보호하나요?
    rephrased: 모든 장비를 하나의 망에 두지 않으면 무엇이 좋은지 말씀해 주세요.
    criteria:
      - text: 네트워크를 여러 구역으로 나눈다.
        probe: 실제로는 어떤 모습으로 구성하나요?
      - text: 구역 사이의 통신을 방화벽으로 통제한다.
        probe: 어떤 시스템끼리 통신할 수 있는지는 무엇이 정하나요?
      - text: 공격이 퍼지는 것을 막는다.
        probe: 노트북 한 대가 장악됐을 때 어떤 차이가 생기나요?

- id: compromised-server
  kind: situational
  level: mid
  competency: security
  en:
    topic: A compromised server
    keywords: [security incident response, intrusion, forensics, SOC, SIEM, threat detection]
    question: You find signs that an attacker is inside one of your servers. What do you do?
    rephrased: A server seems to have been broken into. What are your steps?
    criteria:
      - text: I isolate the server.
        probe: How would you stop it from getting worse?
      - text: I preserve the evidence.
        probe: What would an investigator need from you later?
      - text: I determine how far the attacker got.
        probe: What would you need to know about your other systems?
      - text: I report the incident.
        probe: Who else comes into it?
  ko:
    topic: 침해 사고 대응
    keywords: [침해 사고 대응, 침입 탐지, 포렌식, 보안 관제, SIEM]
    question: 서버 한 대에 공격자가 침입한 흔적을 발견했습니다. 어떻게 하시겠어요?
    rephrased: 서버가 해킹당한 것으로 보일 때의 대응 순서를 말씀해 주세요.
    criteria:
      - text: 서버를 격리한다.
        probe: 상황이 더 나빠지지 않게 하려면 어떻게 하시겠어요?
      - text: 증거를 보존한다.
        probe: 나중의 조사를 위해서는 무엇이 필요할까요?
      - text: 피해 범위를 파악한다.
        probe: 다른 시스템에 대해서는 무엇을 알아야 할까요?
      - text: 사고를 보고한다.
        probe: 이 일에는 또 누가 관여해야 할까요?

- id: certification-audit
  kind: situational
  level: mid
  competency: compliance
  en:
    topic: Preparing for a security audit
    keywords: [ISMS, ISO 27001, SOC 2, FedRAMP, certification, security audit, compliance]
    question: Your organisation faces a security certification audit in three months. How do you prepare?
    rephrased: An outside auditor is coming to check your security controls. What do you do until then?
    criteria:
      - text: I compare our controls with the requirements.
        probe: How would you find out where you stand today?
      - text: I fix the gaps.
        probe: What would you do with what you find?
      - text: I collect evidence.
        probe: How would you convince the auditor that the controls really operate?
  ko:
    topic: 보안 인증 심사 준비
    keywords: [ISMS, ISMS-P, ISO 27001, 인증 심사 대응, 보안 감사, 컴플라이언스]
    question: 석 달 뒤에 정보보호 인증 심사가 있습니다. 어떻게 준비하시겠어요?
    rephrased: 외부 심사원이 보안 통제를 점검하러 오기 전까지 무엇을 하실지 말씀해 주세요.
    criteria:
      - text: 현재 상태를 인증 기준과 비교해 분석한다.
        probe: 지금 수준은 어떻게 파악하시겠어요?
      - text: 미흡한 부분을 보완한다.
        probe: 거기서 나온 결과는 어떻게 하시겠어요?
      - text: 운영 증적을 모은다.
        probe: 통제가 실제로 운영된다는 것은 심사원에게 어떻게 보여 주시겠어요?

- id: personal-data-breach
  kind: situational
  level: mid
  competency: compliance
  en:
    topic: A personal data breach
    keywords: [data breach, privacy incident, notification, regulator, data protection officer]
    question: You learn that customers' personal data has leaked. What do you do?
    rephrased: Customer records have got out. What are your steps?
    criteria:
      - text: I stop further leakage.
        probe: What comes first?
      - text: I establish which data was leaked.
        probe: Which facts would you need?
      - text: I notify the affected customers.
        probe: What do you owe the people in those records?
      - text: I report it to the authorities.
        probe: What does the law expect of you?
  ko:
    topic: 개인정보 유출 대응
    keywords: [개인정보 유출, 유출 통지, 신고, 개인정보 보호 책임자, 규제 기관 대응]
    question: 고객의 개인정보가 유출된 사실을 알게 됐습니다. 어떻게 하시겠어요?
    rephrased: 고객 정보가 밖으로 나갔을 때의 대응 순서를 말씀해 주세요.
    criteria:
      - text: 추가 유출을 차단한다.
        probe: 가장 먼저 할 일은 무엇인가요?
      - text: 유출된 정보의 범위를 파악한다.
        probe: 어떤 사실을 확인해야 할까요?
      - text: 고객에게 유출 사실을 알린다.
        probe: 정보의 당사자에게는 무엇을 해야 하나요?
      - text: 관계 기관에 신고한다.
        probe: 법에서는 무엇을 요구하나요?

- id: vendor-security
  kind: situational
  level: mid
  competency: compliance
  en:
    topic: Assessing a supplier's security
    keywords: [third-party risk, vendor assessment, security review, outsourcing, data processor]
    question: A team wants to hand customer data to a new outside service. How do you assess that?
    rephrased: How do you decide whether a supplier can be trusted with customer data?
    criteria:
      - text: I find out which data will be shared.
        probe: What would you ask the team first?
      - text: I review the supplier's security controls.
        probe: What would you want from the supplier?
      - text: I put security requirements in the contract.
        probe: How would you make their promises binding?
  ko:
    topic: 외부 업체 보안 검토
    keywords: [수탁사 점검, 위탁 관리, 보안성 검토, 외부 업체, 협력사 보안]
    question: 한 팀이 새로운 외부 서비스에 고객 데이터를 맡기려고 합니다. 어떻게 검토하시겠어요?
    rephrased: 고객 데이터를 맡겨도 되는 업체인지 어떻게 판단하실지 말씀해 주세요.
    criteria:
      - text: 어떤 데이터가 전달되는지 확인한다.
        probe: 그 팀에는 무엇부터 물어보시겠어요?
      - text: 업체의 보안 수준을 점검한다.
        probe: 업체에 대해서는 무엇을 알아보시겠어요?
      - text: 계약서에 보안 요구 사항을 넣는다.
        probe: 업체의 약속에 구속력을 갖추려면 어떻게 하시겠어요?

- id: security-awareness
  kind: situational
  level: junior
  competency: compliance
  en:
    topic: Security awareness
    keywords: [security training, awareness, phishing, security culture]
    question: Staff keep clicking on phishing e-mails. What do you do about it?
    rephrased: How would you make phishing less of a danger to the company?
    criteria:
      - text: I train the staff.
        probe: How would you help people recognise such messages?
      - text: I make it easy to report suspicious e-mails.
        probe: What should someone be able to do when in doubt?
      - text: I introduce multi-factor authentication.
        probe: How would you limit the harm when a password is given away?
  ko:
    topic: 보안 인식 제고
    keywords: [보안 교육, 인식 제고, 피싱, 모의 훈련, 임직원 교육]
    question: 직원들이 피싱 메일을 자꾸 클릭합니다. 어떻게 하시겠어요?
    rephrased: 피싱으로 인한 회사의 위험을 어떻게 줄이실지 말씀해 주세요.
    criteria:
      - text: 직원을 교육한다.
        probe: 직원들이 그런 메일을 알아보게 하려면 어떻게 하시겠어요?
      - text: 의심 메일을 쉽게 신고하게 한다.
        probe: 미심쩍을 때 직원은 무엇을 할 수 있어야 할까요?
      - text: 다중 인증을 도입한다.
        probe: 비밀번호가 넘어갔을 때의 피해는 어떻게 줄이시겠어요?

- id: security-policy
  kind: experience
  level: mid
  competency: compliance
  en:
    topic: Introducing a security policy
    keywords: [security policy, standards, guidelines, governance, security controls]
    question: Tell me about a security policy or control that you introduced.
    rephrased: Think of a security rule you put in place. How did you make it work?
    criteria:
      - text: I consulted the teams affected.
        probe: How did you make sure that it was workable?
      - text: I checked that people followed it.
        probe: How did you know that it was more than paper?
  ko:
    topic: 보안 정책 수립
    keywords: [보안 정책 수립, 지침, 규정 제개정, 거버넌스, 보안 통제]
    question: 보안 정책이나 통제를 새로 도입한 경험을 말씀해 주세요.
    rephrased: 직접 만든 보안 규칙을 어떻게 정착시키셨는지 들려주세요.
    criteria:
      - text: 관련 부서와 협의했다.
        probe: 현장에서 지킬 수 있는 내용인지는 어떻게 확인하셨나요?
      - text: 준수 여부를 점검했다.
        probe: 문서에만 그치지 않았다는 것은 어떻게 아셨나요?

- id: found-a-vulnerability
  kind: experience
  level: junior
  competency: security
  en:
    topic: Finding a weakness
    keywords: [penetration testing, security testing, vulnerability assessment, code audit]
    question: Tell me about a security weakness that you found and saw through to a fix.
    rephrased: Think of a security hole you discovered. What happened from there?
    criteria:
      - text: I assessed the impact of the weakness.
        probe: How did you know how serious it was?
      - text: I verified the fix.
        probe: How did you know that it was closed?
  ko:
    topic: 취약점 발견과 조치
    keywords: [모의 해킹, 보안 점검, 취약점 진단, 소스 코드 진단]
    question: 보안 취약점을 발견해 조치까지 이끈 경험을 말씀해 주세요.
    rephrased: 직접 찾아낸 보안 허점이 그 뒤 어떻게 처리됐는지 들려주세요.
    criteria:
      - text: 취약점의 영향을 평가했다.
        probe: 얼마나 심각한지는 어떻게 판단하셨나요?
      - text: 조치 결과를 다시 점검했다.
        probe: 확실히 막혔다는 것은 어떻게 아셨나요?

- id: security-logs
  kind: knowledge
  level: mid
  competency: security
  en:
    topic: Logs for security
    keywords: [log analysis, security monitoring, SIEM, audit logs, continuous monitoring]
    question: What does it take for logs to be useful in detecting and investigating attacks?
    rephrased: How should logs be kept and used so that they help when you are attacked?
    criteria:
      - text: Logs are collected in one central place.
        probe: How do you follow an attacker across many systems?
      - text: Logs are protected from tampering.
        probe: What if the attacker becomes an administrator?
      - text: Suspicious activity triggers alerts.
        probe: How do you notice something without reading every line?
  ko:
    topic: 보안 로그
    keywords: [로그 분석, 보안 모니터링, SIEM, 접속 기록, 이상 징후 탐지]
    question: 로그가 공격의 탐지와 조사에 쓸모 있으려면 무엇을 갖춰야 하나요?
    rephrased: 공격을 받았을 때 도움이 되도록 로그를 보관하고 활용하는 방법을 말씀해 주세요.
    criteria:
      - text: 로그를 한곳에 모은다.
        probe: 여러 시스템을 오간 공격자는 어떻게 추적하나요?
      - text: 로그의 위변조를 막는다.
        probe: 공격자가 관리자 권한을 얻으면 어떻게 되나요?
      - text: 의심스러운 활동에는 경보를 울린다.
        probe: 모든 줄을 읽지 않고도 이상을 알아채려면 어떻게 하나요?
