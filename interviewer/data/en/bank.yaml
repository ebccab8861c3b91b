competencies:
  communication: Communication
  collaboration: Collaboration
  problem_solving: Problem solving
  ownership: Ownership
  planning: Planning and prioritising
  learning: Learning and adapting
  leadership: Leading people
  integrity: Professional integrity
  customer_focus: Customer focus
  engineering: Software engineering
  system_design: System design
  reliability: Reliability and operations
  data: Data and analysis
  machine_learning: Machine learning
  security: Security engineering
  compliance: Risk and compliance
  product: Product judgement
  design: Design craft
  research: User research
  selling: Selling and negotiating
  accounts: Account management
  marketing: Marketing
  service: Service operations
  accounting: Accounting
  finance: Financial analysis
  people: People operations
  operations: Operations management
  clinical: Clinical care
  patient_safety: Patient safety
  teaching: Teaching and training
  classroom: Classroom management
  food: Food preparation and safety
  logistics: Warehouse and logistics
  production: Production and quality
  maintenance: Maintenance and repair
  safety: Workplace safety
  administration: Office administration
  accuracy: Accuracy
  practical: Practical skills
  care: Personal care
  care_safety: Keeping people safe
  childcare: Child care
  casework: Casework
  legal: Legal work
  electrical: Electrical work
  driving: Driving and delivery
  retail: Store operations
  cleaning: Cleaning
  trade: International trade
  own: Job knowledge

# What people write in the kind and level columns of their own questions.
kinds:
  knowledge: [technical, theory]
  situational: [situation, scenario, hypothetical]
  experience: [behavioural, behavioral, star]
levels:
  junior: [entry, entry level, easy, beginner, any, all]
  mid: [mid-level, middle, medium, intermediate]
  senior: [lead, hard, advanced]
languages:
  en: [English]
  ko: [Korean, kr]

# What marks a question as situational when its file gives no kind.
situational: ['\b(?:what|how) would you\b', '\bwhat do you do\b', '^(?:imagine|suppose)\b']
