# Model-written questions. docs/bank.md describes the format.

- id: accrual-accounting
  kind: knowledge
  level: junior
  competency: accounting
  en:
    topic: Accrual accounting
    keywords: [accruals, GAAP, IFRS, general ledger, journal entries, bookkeeping]
    question: How does accrual accounting differ from cash accounting?
    rephrased: When are income and costs recorded under each of the two methods?
    criteria:
      - text: Accrual accounting records revenue when it is earned.
        probe: Under accruals, when does a sale enter the books?
      - text: Accrual accounting records expenses when they are incurred.
        probe: Under accruals, when does a cost enter the books?
      - text: Cash accounting records transactions when money moves.
        probe: What triggers an entry under the other method?
  ko:
    topic: 발생주의 회계
    keywords: [발생주의, 회계 기준, K-IFRS, 전표 처리, 분개, 기장]
    question: 발생주의 회계는 현금주의 회계와 어떻게 다른가요?
    rephrased: 두 방식에서 수익과 비용을 각각 언제 기록하는지 말씀해 주세요.
    criteria:
      - text: 발생주의는 입금과 상관없이 수익을 인식한다.
        probe: 발생주의에서 매출은 언제 장부에 오르나요?
      - text: 발생주의는 거래가 일어난 때에 비용을 인식한다.
        probe: 발생주의에서 비용은 언제 장부에 오르나요?
      - text: 현금주의는 돈이 오갈 때 기록한다.
        probe: 다른 방식에서는 무엇을 기준으로 기록하나요?

- id: three-statements
  kind: knowledge
  level: junior
  competency: accounting
  en:
    topic: The financial statements
    keywords: [financial statements, balance sheet, income statement, financial reporting]
    question: What does each of the three main financial statements show?
    rephrased: What do you learn from the income statement, the balance sheet and the cash flow statement?
    criteria:
      - text: The income statement shows profit over a period.
        probe: What does the income statement tell you?
      - text: The balance sheet shows the financial position on one date.
        probe: What does the balance sheet tell you?
      - text: The cash flow statement shows the movement of cash.
        probe: What does the third statement add?
  ko:
    topic: 재무제표
    keywords: [재무제표 작성, 재무상태표, 손익계산서, 재무 보고, 공시]
    question: 세 가지 주요 재무제표는 각각 무엇을 보여 주나요?
    rephrased: 손익계산서, 재무상태표, 현금흐름표에서 각각 무엇을 알 수 있는지 말씀해 주세요.
    criteria:
      - text: 손익계산서는 일정 기간의 이익을 보여 준다.
        probe: 손익계산서로는 무엇을 알 수 있나요?
      - text: 재무상태표는 특정 시점의 재무 상태를 보여 준다.
        probe: 재무상태표로는 무엇을 알 수 있나요?
      - text: 현금흐름표는 현금의 유출입을 보여 준다.
        probe: 나머지 하나는 무엇을 더 알려 주나요?

- id: profit-without-cash
  kind: knowledge
  level: mid
  competency: finance
  en:
    topic: Profit and cash
    keywords: [cash flow, working capital, treasury, liquidity, cash management]
    question: How can a profitable company run out of cash?
    rephrased: Where can the money be, when the books show a profit and the bank account is empty?
    criteria:
      - text: Customers have not paid yet.
        probe: How can a sale bring in no money?
      - text: Cash is tied up in inventory.
        probe: What might you find in the warehouse?
      - text: Buying equipment uses cash.
        probe: Which large payments barely touch this year's profit?
  ko:
    topic: 이익과 현금
    keywords: [현금 흐름, 운전 자본, 자금 관리, 유동성, 자금 계획]
    question: 이익을 내는 회사에 현금이 부족해질 수 있는 이유는 무엇인가요?
    rephrased: 장부에는 이익이 있는데 통장은 비어 있다면 돈이 어디에 있는 걸까요?
    criteria:
      - text: 매출 대금이 아직 회수되지 않았다.
        probe: 매출이 있는데도 돈이 없는 것은 왜일까요?
      - text: 재고에 자금이 묶여 있을 수 있다.
        probe: 창고에서는 어떤 원인을 찾을 수 있을까요?
      - text: 설비를 사는 데 돈을 썼을 수 있다.
        probe: 올해 이익에는 거의 잡히지 않는 큰 지출은 무엇일까요?

- id: depreciation
  kind: knowledge
  level: junior
  competency: accounting
  en:
    topic: Depreciation
    keywords: [fixed assets, depreciation, capital expenditure, capitalisation]
    question: What is depreciation, and how does it affect profit and cash?
    rephrased: A company buys a machine. How does that show in the accounts in later years?
    criteria:
      - text: It spreads an asset's cost over its useful life.
        probe: What happens to the purchase price in the books?
      - text: It reduces profit.
        probe: What does it do to the income statement?
      - text: It involves no cash payment.
        probe: What does it do to the bank balance each year?
  ko:
    topic: 감가상각
    keywords: [고정 자산 관리, 감가상각, 유형 자산, 자본적 지출]
    question: 감가상각이 무엇이고 이익과 현금에 어떤 영향을 주는지 설명해 주세요.
    rephrased: 회사가 기계를 사면 그 뒤 몇 년간 장부에 어떻게 나타나나요?
    criteria:
      - text: 취득 원가를 사용 기간에 나누어 비용으로 처리한다.
        probe: 구입 금액은 장부에서 어떻게 처리되나요?
      - text: 감가상각은 이익을 줄인다.
        probe: 손익계산서에는 어떤 영향이 있나요?
      - text: 감가상각에는 현금 지출이 없다.
        probe: 해마다 통장 잔액에는 어떤 영향이 있나요?

- id: deferred-revenue
  kind: knowledge
  level: mid
  competency: accounting
  en:
    topic: Revenue recognition
    keywords: [revenue recognition, deferred revenue, IFRS 15, ASC 606, billing]
    question: A customer pays in advance for a year of service. How is that accounted for?
    rephrased: You receive twelve months' fees on day one. What goes in the books, and when?
    criteria:
      - text: The payment is first recorded as a liability.
        probe: What is the other side of the entry when the cash arrives?
      - text: Revenue is recognised over the year.
        probe: When does it reach the income statement?
  ko:
    topic: 수익 인식
    keywords: [수익 인식, 선수 수익, 계약 부채, 매출 회계, 정산]
    question: 고객이 1년 치 서비스 요금을 미리 냈습니다. 회계 처리는 어떻게 하나요?
    rephrased: 첫날에 열두 달 치 요금을 받으면 장부에 무엇을 언제 기록하나요?
    criteria:
      - text: 받은 돈을 먼저 부채로 기록한다.
        probe: 돈이 들어올 때 상대 계정은 무엇인가요?
      - text: 매달 나누어 매출로 인식한다.
        probe: 손익계산서에는 언제 반영되나요?

- id: net-present-value
  kind: knowledge
  level: mid
  competency: finance
  en:
    topic: Net present value
    keywords: [investment appraisal, NPV, DCF, financial modelling, valuation]
    question: How do you use net present value to judge an investment?
    rephrased: How is NPV worked out, and what does it tell you to do?
    criteria:
      - text: Future cash flows are discounted to today's value.
        probe: What do you do with money that arrives in later years?
      - text: The upfront cost is subtracted.
        probe: How does the upfront cost come into it?
      - text: A positive value means the investment is worthwhile.
        probe: How do you read the result?
  ko:
    topic: 순현재가치
    keywords: [투자 타당성 분석, NPV, DCF, 재무 모델링, 가치 평가]
    question: 순현재가치(NPV)로 투자안을 어떻게 판단하나요?
    rephrased: NPV는 어떻게 계산하고 그 결과를 어떻게 해석하는지 말씀해 주세요.
    criteria:
      - text: 미래 현금 흐름을 현재 가치로 할인한다.
        probe: 몇 년 뒤에 들어올 돈은 어떻게 다루나요?
      - text: 초기 투자액을 뺀다.
        probe: 처음에 드는 비용은 어떻게 반영하나요?
      - text: 결과가 0보다 크면 투자할 만하다.
        probe: 결과는 어떻게 해석하나요?

- id: payment-controls
  kind: knowledge
  level: mid
  competency: compliance
  en:
    topic: Controls over payments
    keywords: [internal controls, accounts payable, segregation of duties, SOX, fraud prevention]
    question: Which controls keep a company from paying false invoices?
    rephrased: How do you make sure that money goes only to real suppliers for real purchases?
    criteria:
      - text: A second person approves each payment.
        probe: How should the work be divided?
      - text: Invoices are matched to purchase orders.
        probe: How do you know that an invoice is for something you asked for?
      - text: Changes to bank details are verified.
        probe: What if a supplier e-mails a new account number?
  ko:
    topic: 지급 통제
    keywords: [내부 통제, 내부회계관리제도, 매입 채무, 업무 분장, 자금 집행]
    question: 허위 청구서에 대금이 나가는 것을 막으려면 어떤 통제가 필요한가요?
    rephrased: 실제 거래처의 실제 거래에만 돈이 나가게 하는 방법을 말씀해 주세요.
    criteria:
      - text: 지급의 입력과 승인을 서로 다른 사람이 맡는다.
        probe: 업무는 어떻게 나눠야 하나요?
      - text: 청구서가 발주 내역과 맞는지 본다.
        probe: 우리가 주문한 건이 맞는지는 어떻게 아나요?
      - text: 계좌가 바뀌면 거래처에 확인한다.
        probe: 거래처가 메일로 새 계좌번호를 보내오면 어떻게 하나요?

- id: value-added-tax
  kind: knowledge
  level: junior
  competency: accounting
  requires: [VAT, GST, 부가세, 부가가치세, 세무]
  en:
    topic: Value added tax
    keywords: [VAT, tax returns, tax filing, tax compliance]
    question: How is the VAT that a business owes worked out?
    rephrased: Which amounts go into a VAT return, and how are they combined?
    criteria:
      - text: VAT is collected on sales.
        probe: Where does the tax that you owe come from?
      - text: VAT paid on purchases is deducted.
        probe: What happens with the tax on what you buy?
      - text: A deduction needs a valid tax invoice.
        probe: What must you hold to support the return?
  ko:
    topic: 부가가치세
    keywords: [부가세 신고, 세무 신고, 세금계산서, 세무]
    question: 사업자가 납부할 부가가치세는 어떻게 계산하나요?
    rephrased: 부가세 신고에 어떤 금액이 들어가고 어떻게 계산되는지 말씀해 주세요.
    criteria:
      - text: 매출에 대해 부가세를 받는다.
        probe: 납부할 세금은 어디에서 생기나요?
      - text: 매출 세액에서 매입 세액을 뺀다.
        probe: 물건을 살 때 낸 세금은 어떻게 되나요?
      - text: 공제를 받으려면 적격 증빙이 필요하다.
        probe: 신고를 뒷받침하려면 무엇을 갖춰야 하나요?

- id: break-even
  kind: knowledge
  level: junior
  competency: finance
  en:
    topic: Breaking even
    keywords: [cost accounting, break-even, margins, profitability analysis, management accounting]
    question: How do you work out how many units a product must sell to break even?
    rephrased: Which figures do you need for a break-even point, and what do you do with them?
    criteria:
      - text: The margin per unit is the price minus the variable cost.
        probe: What does each sale contribute?
      - text: Fixed costs are divided by the margin per unit.
        probe: How do you get from there to a number of units?
  ko:
    topic: 손익분기점
    keywords: [원가 계산, 손익분기점, 공헌 이익, 수익성 분석, 관리 회계]
    question: 제품의 손익분기 판매량은 어떻게 계산하나요?
    rephrased: 손익분기점을 구하려면 어떤 숫자가 필요하고 어떻게 계산하나요?
    criteria:
      - text: 판매가에서 변동비를 뺀다.
        probe: 한 개를 팔 때 남는 금액은 어떻게 구하나요?
      - text: 고정비를 공헌 이익으로 나눈다.
        probe: 거기에서 판매량은 어떻게 나오나요?

- id: bank-reconciliation
  kind: situational
  level: junior
  competency: accounting
  en:
    topic: A reconciliation that does not balance
    keywords: [reconciliation, bank statements, ledger, discrepancies, accuracy]
    question: The bank statement does not match the ledger at month end. What do you do?
    rephrased: The bank shows one balance and your books another. How do you resolve it?
    criteria:
      - text: I compare the transactions one by one.
        probe: How would you locate the difference?
      - text: I check for timing differences.
        probe: Which harmless explanations would you look for?
      - text: I post a correcting entry.
        probe: What would you do about a real error in the books?
  ko:
    topic: 맞지 않는 잔액
    keywords: [계정 대사, 은행 잔액, 원장, 차이 조정, 입출금 관리]
    question: 월말에 은행 잔액과 장부 잔액이 맞지 않습니다. 어떻게 하시겠어요?
    rephrased: 통장과 장부의 금액이 다를 때 어떻게 해결하실지 말씀해 주세요.
    criteria:
      - text: 거래 내역을 하나씩 대조한다.
        probe: 차이가 나는 곳은 어떻게 찾으시겠어요?
      - text: 기록 시점의 차이를 확인한다.
        probe: 오류가 아닌 원인으로는 무엇을 살펴보시겠어요?
      - text: 오류는 수정 전표로 바로잡는다.
        probe: 장부에 실제 오류가 있다면 어떻게 하시겠어요?

- id: budget-variance
  kind: situational
  level: mid
  competency: finance
  en:
    topic: Spending over budget
    keywords: [budgeting, variance analysis, forecasting, FP&A, cost control]
    question: A department is 20% over budget at mid-year. How do you handle it?
    rephrased: Spending is well above plan. What do you do as the finance partner?
    criteria:
      - text: I break the variance down by item.
        probe: How would you find where the money went?
      - text: I discuss the cause with the department.
        probe: How would you learn the story behind the figures?
      - text: I update the forecast.
        probe: What would you do about the rest of the year?
  ko:
    topic: 예산 초과
    keywords: [예산 관리, 예산 대비 실적 분석, 손익 전망, 경영 계획, 비용 관리]
    question: 상반기에 한 부서가 예산을 20% 초과했습니다. 어떻게 하시겠어요?
    rephrased: 지출이 계획을 크게 넘었을 때 재무 담당자로서 무엇을 하실지 말씀해 주세요.
    criteria:
      - text: 차이를 항목별로 분석한다.
        probe: 돈이 어디에 쓰였는지는 어떻게 찾으시겠어요?
      - text: 해당 부서와 원인을 논의한다.
        probe: 숫자 뒤의 사정은 어떻게 알아보시겠어요?
      - text: 연간 전망을 수정한다.
        probe: 남은 기간에 대해서는 무엇을 하시겠어요?

- id: overdue-invoice
  kind: situational
  level: junior
  competency: accounting
  en:
    topic: An overdue invoice
    keywords: [accounts receivable, collections, invoicing, credit control]
    question: A large customer's invoice is sixty days overdue. What do you do?
    rephrased: An important customer has not paid. How do you get the money in?
    criteria:
      - text: I ask the customer why it is unpaid.
        probe: How would you begin?
      - text: I agree on a payment date.
        probe: What would you want from that conversation?
      - text: I escalate if they still do not pay.
        probe: What if the money still does not come?
  ko:
    topic: 연체된 대금
    keywords: [매출 채권 관리, 수금, 미수금, 청구, 여신 관리]
    question: 큰 거래처의 대금이 60일째 연체되고 있습니다. 어떻게 하시겠어요?
    rephrased: 중요한 거래처가 대금을 주지 않을 때 어떻게 회수하실지 말씀해 주세요.
    criteria:
      - text: 거래처에 미지급 사유를 묻는다.
        probe: 무엇부터 시작하시겠어요?
      - text: 지급 날짜를 약속받는다.
        probe: 그 대화에서 무엇을 얻어 내시겠어요?
      - text: 계속 미루면 상부에 보고한다.
        probe: 그래도 입금되지 않으면 어떻게 하시겠어요?

- id: error-after-close
  kind: situational
  level: mid
  competency: accounting
  en:
    topic: An error in closed books
    keywords: [financial close, restatement, materiality, reporting accuracy]
    question: You find a significant error in figures that were already reported last quarter. What do you do?
    rephrased: Numbers that have gone out turn out to be wrong. What are your steps?
    criteria:
      - text: I work out the size of the error.
        probe: What would you establish first?
      - text: I tell my manager promptly.
        probe: Who would hear about it?
      - text: I correct the records.
        probe: What would happen to the figures themselves?
  ko:
    topic: 마감 후 발견한 오류
    keywords: [결산, 오류 수정, 중요성, 재무 보고 정확성]
    question: 지난 분기에 이미 보고한 수치에서 큰 오류를 발견했습니다. 어떻게 하시겠어요?
    rephrased: 이미 나간 숫자가 틀렸다는 것을 알았을 때의 대응을 말씀해 주세요.
    criteria:
      - text: 오류의 규모를 파악한다.
        probe: 무엇부터 확인하시겠어요?
      - text: 상사에게 바로 보고한다.
        probe: 누가 이 일을 알아야 할까요?
      - text: 장부를 수정한다.
        probe: 그 숫자 자체는 어떻게 하시겠어요?

- id: month-end-close
  kind: experience
  level: junior
  competency: accounting
  en:
    topic: Closing the books
    keywords: [month-end close, year-end close, closing schedule, ERP]
    question: Tell me about a month-end or year-end close that was hard to finish on time.
    rephrased: Think of a difficult close. How did you get the books done?
    criteria:
      - text: I reconciled the accounts.
        probe: How did you make sure that the figures were right?
      - text: I coordinated with other departments.
        probe: How did you get the information that you were missing?
  ko:
    topic: 결산
    keywords: [월 결산, 연 결산, 결산 일정, ERP]
    question: 기한을 맞추기 어려웠던 월 결산이나 연 결산 경험을 말씀해 주세요.
    rephrased: 힘들었던 결산을 어떻게 마무리하셨는지 들려주세요.
    criteria:
      - text: 계정 잔액을 대조했다.
        probe: 숫자가 맞는지는 어떻게 확인하셨나요?
      - text: 다른 부서와 협조했다.
        probe: 부족한 자료는 어떻게 확보하셨나요?

- id: external-audit
  kind: experience
  level: mid
  competency: compliance
  en:
    topic: Working with auditors
    keywords: [external audit, audit support, auditors, audit findings]
    question: Tell me about a time you dealt with a difficult question or finding from an auditor.
    rephrased: Think of an audit in which something was challenged. How did you respond?
    criteria:
      - text: I provided supporting documents.
        probe: How did you back up your position?
      - text: I improved the process afterwards.
        probe: What was different by the next audit?
  ko:
    topic: 감사 대응
    keywords: [외부 감사 대응, 회계 감사, 감사인, 지적 사항]
    question: 감사인의 까다로운 질문이나 지적에 대응한 경험을 말씀해 주세요.
    rephrased: 감사에서 문제가 제기됐을 때 어떻게 대응하셨는지 들려주세요.
    criteria:
      - text: 근거 자료를 제출했다.
        probe: 본인의 입장은 무엇으로 뒷받침하셨나요?
      - text: 이후 절차를 개선했다.
        probe: 다음 감사 때는 무엇이 달라졌나요?

- id: financial-model
  kind: experience
  level: mid
  competency: finance
  en:
    topic: A model behind a decision
    keywords: [financial analysis, financial model, Excel, business case, forecast]
    question: Tell me about a financial model or forecast that you built to support a decision.
    rephrased: Think of a time your figures helped management to choose. How did you build them?
    criteria:
      - text: I based my assumptions on data.
        probe: Where did the inputs come from?
      - text: I compared several scenarios.
        probe: How did you deal with uncertainty?
  ko:
    topic: 의사 결정을 위한 재무 분석
    keywords: [재무 분석, 재무 모델, 엑셀, 사업성 검토, 손익 추정]
    question: 의사 결정을 돕기 위해 재무 모델이나 전망을 만든 경험을 말씀해 주세요.
    rephrased: 직접 만든 숫자가 경영진의 선택에 쓰였던 일을 들려주세요.
    criteria:
      - text: 데이터를 근거로 가정을 세웠다.
        probe: 입력값은 어디에서 가져오셨나요?
      - text: 여러 시나리오를 비교했다.
        probe: 불확실성은 어떻게 다루셨나요?
