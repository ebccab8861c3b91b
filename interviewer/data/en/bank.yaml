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
  own: Job knowledge
