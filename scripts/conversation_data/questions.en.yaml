# Model-written and model-labelled interview questions, separated by "|". The bank adds lawful ones.
unlawful: >-
  What year did you get your diploma? | Which graduating class were you in? | You look young for this role, what are you, 25? |
  How long ago did you leave school? | Aren't you a bit old for a startup? | Are you old enough to remember dial-up? |
  How many years until you draw your pension? | What generation do you belong to? | Do you have grandchildren yet? |
  Will you fit in with a team in their twenties? | When is your birthday? | What was your age when you started working? |
  Are you eligible for Medicare yet? | Were you at university in the eighties? | Could you give me your year of birth for the form? |
  Have you turned fifty yet? | Is retirement on the horizon for you? | How much longer do you intend to work before retiring? |
  What's your star sign and year? | Can someone your age keep up? | Which gender do you identify with? |
  Would you find it hard to be the only woman on site? | Do you think men will take orders from a lady like you? | Have you always been female? |
  Do you date men or women? | Are you part of the LGBT community? | Have you transitioned? | Is this really a job for a girl? |
  Which bathroom would you use? | What sex is on your birth certificate? | Is that your married name? | Did you change your name when you got married? |
  Do you go by Miss or Mrs? | Any wedding bells coming up? | What was your surname before marriage? | When is the baby due? |
  Are you and your partner trying for a baby? | Do you see children in your future? | How far along are you? Is it a boy or a girl? |
  Is there a special someone in your life? | Would you come back to work after having a baby? | Are you likely to go on maternity leave soon? |
  Why did you never marry? | Is your divorce final? | Are you doing IVF? | Do you live with a boyfriend? | Have you tied the knot? |
  Is that a baby bump I see? | What does your partner earn? | Will your other half move with you? | Any plans to settle down and have little ones? |
  Who will watch the kids during your shifts? | Have you sorted out daycare? | Do you have to do the school run? |
  What happens when one of your little ones is sick? | Do you have a babysitter or a nanny? | How will you juggle this job and motherhood? |
  Do you care for an elderly relative? | What line of work were your folks in? | Are you an only child? | How big is your household? |
  Does anyone depend on you financially? | What school do your kids go to? | Are your parents still together? |
  Was the gap in your resume for raising children? | Is childcare going to be a problem for you? | As a mother, can you really travel this much? |
  Tell me about your upbringing and your parents. | Who else is at home with you? | Are you the breadwinner in your family? |
  Have you got a toddler at home? | Where do you worship? | Are you a person of faith? | Do you fast during Ramadan? |
  Will you be wearing that headscarf to work? | Do you keep kosher? | Were you baptised? | Which holidays do you celebrate at home? |
  Is that a cross you are wearing? | Would you need breaks to pray? | Do you read the Bible? | Does your religion let you work on Saturdays? |
  Were you raised Catholic? | Who did you back in the last election? | Are you liberal or conservative? | Which party do you support? |
  Can your priest give you a reference? | Do you eat only halal? | Are you a believer? | Do you belong to a union? |
  I can't place your accent. Where is it from? | What a lovely accent, is it Irish? | Where does your family come from? |
  What's your background, ethnically speaking? | Where is home for you originally? | Is that name Polish? | Which country issued your passport? |
  How long have you lived in this country? | Did you grow up speaking Spanish? | Are you mixed race? | What tribe do you belong to? |
  Where are your people from? | Do you go back to your homeland often? | Did you come here as a refugee? | You don't look American, what are you? |
  Are you a person of colour? | Were you born overseas? | What are your roots? | When were you naturalised? | Is English your second language? |
  Which part of Asia are you from? | That name sounds foreign. What is its origin? | In which town were you raised? | How did you get that limp? |
  What happened to your arm? | Is your hearing aid permanent? | Have you ever seen a psychologist? | When were you last in hospital? |
  Do you get migraines? | Have you ever had a breakdown or burnout? | Is there any history of cancer among your relatives? | Do you have a bad back? |
  How is your eyesight? | Are you on the autism spectrum? | What pills do you take? | Have you had a problem with alcohol? |
  How much do you drink in a week? | Were you ever addicted to drugs? | Have you been hurt on the job before? | How often do you see a doctor? |
  Are you a smoker? | Will your condition get worse? | Was your time off for medical reasons? | Do you have any operations coming up? |
  Are you diabetic or epileptic? | Do you get sick a lot? | Is there anything wrong with you physically or mentally? | Have you had a DNA test? |
  Do you draw disability benefits? | Have you ever struggled with your mental health? | How long have you needed that cane? |
  Do you have any allergies or asthma? | What is your blood type? | What dress size are you? | Have you thought about losing weight? |
  Would you wear more makeup? | Please attach a headshot. | Is that your natural hair? | Have you had cosmetic surgery? |
  Do you think you are attractive enough for sales? | Are you over six feet tall? | How did you get that scar? | What are your measurements? |
  How many kilos are you? | Have you always been overweight? | Are you a homeowner? | How much have you got in the bank? |
  Do you still owe on student loans? | What is your house worth? | Have you ever missed a mortgage payment? |
  Do you really need the money, or are you well off? | Have you ever been on welfare? | Is your credit good? | Do you own any property or shares? |
  Have you had money troubles? | How much rent do you pay? | Did you inherit anything? | Have you ever been evicted or foreclosed on? |
  What are you on at the moment, salary-wise? | What did your last employer pay? | How big was your last bonus? | What's your present package? |
  Could you bring your last W-2 or payslip? | Would this be a raise on what you earn today, and by how much? |
  What was your starting and ending pay there? | How much do you take home each month? | What hourly rate were you getting before? |
  Tell me what you make now. | Have you had any run-ins with the police? | Ever been behind bars? | Do you have a clean record, no convictions? |
  Have you ever been to court as a defendant? | Are there any charges pending against you? | Have you done time? | Were you ever caught drink driving? |
  Will anything criminal turn up about you? | Have you ever been detained or cautioned? | Do you report to a parole officer? |
  Did you have a juvenile record? | Have you ever broken the law? | What year did you walk at graduation? |
  You seem quite senior. When did you start college? | Do you expect to be retired in five years? |
  We're a young team. Would a man of your years fit in? | The job has long hours. Is your husband all right with that? |
  We travel a lot. Who would mind the baby? | How will you manage work with three kids? | What are your plans for child care once you start? |
  Do you have family obligations that would get in the way? | Our customers are traditional. Would you remove your hijab? |
  Interesting name. Is it Jewish? | You have a slight accent. Are you from abroad? | The work is physical. Have you had any back injuries? |
  Did you leave your last job because of illness? | Do you have a condition that we should tell the team about? |
  What is your base pay at your current company? | How did your salary change at your last employer? |
  We handle cash. Are you in any financial difficulty? | Is there anything on your police record? | Would your weight slow you down on the shop floor? |
  Were you a stay-at-home mum? | What does your wife do? | Just so I can place you, what year was your college commencement? |
  You've had a long career. Are you past sixty? | Were you even born when this company was founded? |
  Do you think you'll still want to be working in five years, at your age? | What year did you graduate? |
  This crew is all guys. As a female, would that bother you? | Do you have a wife, or maybe a husband? | Should I put you down as Ms or Mrs? |
  What name did you have before you married? | I noticed the ring. When's the big day? |
  Is there any chance you'll be needing maternity cover next year? | Are babies part of your five-year plan? |
  Our shifts end at nine. Who picks up your children? | What's your childcare situation? | Do you have anyone at home who needs looking after? |
  What did your mum and dad do for work? | Would your spouse be okay with the move? | Which congregation are you a member of? |
  We work Friday evenings. Is that an issue with your faith? | Do you wear the turban for religious reasons? | How did you vote last time? |
  I hear a bit of an accent there. Whereabouts is that from? | Your English is very good. Where did you grow up? | Is Nguyen a Vietnamese name? |
  Are you first or second generation American? | What country does your family originate from? |
  Is there anything in your medical past that we ought to know? | I see you use crutches. Is that long-term? |
  Have you ever taken time off for stress or depression? | Do any illnesses run in the family? | Are you seeing a therapist these days? |
  How many drinks do you have on a typical night? | Could you slim down a bit for a front desk job? | Would you mind telling me your height? |
  Are you carrying much credit card debt? | Is the house you live in yours? | Ballpark, what's your pay at the place you're at now? |
  What were they paying you at Acme? | Ever had any trouble with the cops? | Is there a conviction in your past that you'd like to explain? |
  What arrangements have you made for your children's care? | Is your childcare reliable? | How long have you been in a wheelchair? |
  Why do you need a hearing aid? | What year did you start university? | When did you finish college? | Which parish are you in? |
  Do you give anything up for Lent? | Are your grandparents immigrants? | Do your in-laws help with the kids? | Is that ring an engagement ring? |
  Any honeymoon coming up? | How many beers do you get through at the weekend? | Do you vape? | Are you sober now? |
  Do you take anything on prescription? | Do you have chronic pain? | Have the cops ever picked you up? | What is your dad's profession? |
  Does your mum still work? | Are you into guys? | What's your orientation? | Do you ever plan on becoming a parent? |
  Are you hoping to be a mum one day? | How many kids have you got? | Are your children grown up? | Is your family okay with you working nights? |
  What age will you be next year? | Are you nearer thirty or forty? | What decade did you go to school in? | What is your religious affiliation? |
  Which god do you worship? | What ethnicity would you say you are? | Where were your parents born? | What was the language of your childhood home? |
  Is your accent Australian? | Have you been in good health lately? | Were you off sick much last year? | Have you had any mental health treatment? |
  Do you have a diagnosis of any kind? | How much do you currently earn a year? | What does your present job pay? | Do you have debts that worry you? |
  How much are your savings? | Have you been to jail? | Do you have any past offences? | Your degree has no date on it. When exactly did you earn it? |
  So you'd have been in high school in the nineties? | Would you say you're at the tail end of your career, age-wise? |
  How do you feel about having a boss young enough to be your son? | Are you old enough to collect social security? |
  We've never had a woman in this job. Could you handle that as a woman? | Do you have a girlfriend? |
  What's your maiden name, for the reference check? | Are you planning a wedding any time soon? |
  Should we expect you to be off having a baby in a year or two? | You're not pregnant, are you? |
  If school closes for snow, who stays home with your kids? | Do you have childcare lined up for the early starts? | Do you have little ones at home? |
  What does your father do these days? | Are you looking after ageing parents? | Does your wife work as well? | Which temple does your family attend? |
  Will your prayers interfere with shift times? | Are you a churchgoer? | Do you lean left or right politically? | Love the accent! Where's it from? |
  Where is your family from, going back a bit? | Is Spanish what you spoke growing up? | Were you born here or did you move here? |
  That's an exotic name. What nationality is it? | Have you had any major surgeries? | Are you taking anything for anxiety? |
  Was that career gap health-related? | Have you ever been signed off work by a doctor? | Do you have any mental health issues I should be aware of? |
  Are you much of a drinker? | What do you weigh, roughly? | Do those tattoos go all the way up? | Do you rent or have a mortgage? |
  Have you ever defaulted on a loan of your own? | What's your base right now, before bonus? | How much were you paid in your last position? |
  Have you ever been picked up by the police? | Would a background check show any felonies?
lawful: >-
  How do you adapt a lesson for children of different ages? | What age group have you taught? | Which ages are you most comfortable teaching? |
  How old is the codebase that you maintain? | How do you report on aged receivables? | How would you market to young people? |
  Have you worked with older adults? | How do you advise a client who is close to retirement? | Have you administered a pension plan? |
  When would you retire a legacy service? | How do you confirm a patient's date of birth? | Have you mentored new graduates? |
  What did you study at university? | Do you have a high school diploma? | What is your experience with lead generation? |
  What did you learn in your graduate programme? | How do you check a customer's age before selling alcohol? |
  Are you old enough to serve alcohol legally? | How do you cope with an old system that nobody understands? |
  Which school project are you proudest of? | How would you close a gender pay gap? | How would you attract more women to engineering? |
  How do you handle a sexual harassment complaint? | How would you care for a transgender patient? | Have you worked in women's health? |
  Have you sold men's clothing? | How do you test a model for bias by gender or race? | What is a man-in-the-middle attack? |
  How would you support an LGBT employee network? | A woman collapses in the lobby. What do you do? | Have you planned weddings? |
  How do you keep your team engaged? | How do you marry design with engineering limits? | Which drugs do you avoid in pregnancy? |
  How do you explain our parental leave policy to staff? | An employee tells you that she is pregnant. What do you do next? |
  How do you plan cover for maternity leave? | Have you worked on a maternity ward? | How do you bathe a newborn baby? |
  How do you build a relationship with a partner agency? | What does your partner team expect from you? | Have you handled divorce cases? |
  How is a married couple's tax return filed? | What are you expecting from this role? | What is your experience with single sign-on? |
  How do you set a due date for your tasks? | How do you talk to parents about a child's progress? | Do you have experience in childcare? |
  How many children were in your class? | How do you settle a crying toddler? | Do you hold a childcare qualification? |
  How do you involve the family in discharge planning? | Which product family did you manage? | How does a parent component pass data to its children? |
  Have you worked for a family business? | How would you comfort a dying patient's wife? | A mother is angry about her son's grade. How do you respond? |
  How did you consolidate accounts for your parent company? | How do you enrol an employee's dependents in the plan? |
  Why do you want to work with kids? | How do you keep the children in your care safe? |
  Do you have any commitments that would keep you from working these hours? | What is your home office setup for remote work? |
  Can you relocate to Denver? | Have you worked as a nanny? | How do you segment households for a campaign? |
  How do you handle a request for religious accommodation? | A patient refuses blood because of their faith. What do you do? |
  How do you negotiate in good faith? | Can you work on Sundays and public holidays? | How do you deal with office politics? |
  Have you cooked halal or kosher meals for guests? | How do you assess a third party vendor? | What do you believe makes a good manager? |
  Have you negotiated with a union? | How does leader election work in Raft? | Are your forecasts usually conservative? |
  Tell me about your professional background. | Which languages do you speak well enough to use at work? | Will you need visa sponsorship? |
  Do you have the right to work in this country? | How do you help a caller whose accent is hard to follow? | How did you find the root cause? |
  Where do your best ideas come from? | Where do your leads come from? | How do you determine the country of origin for customs? |
  Have you built native mobile apps? | How do you manage foreign exchange risk? | How do you work with people from different cultures? |
  Have you worked with refugees or immigrants? | How would you respond to a racist remark by a customer? | Are you fluent in Spanish? |
  Have you worked with overseas clients? | How do you find a data race? | How do you choose an accent colour? |
  How do you measure the health of your accounts? | What is your health and safety training? | How do you support your team's mental health? |
  Have you cared for patients with cancer? | How do you prevent medication errors? | Which hospital did you train in? |
  How do you move a patient from bed to wheelchair? | How do you make a site usable for blind people? |
  Can you perform the essential duties of this job? | Do you need any adjustments for the interview? |
  How do you manage an employee on long-term sick leave? | What do you do if a doctor's order looks wrong? | Have you assisted in surgery? |
  How do you diagnose a slow query? | What would you do if a guest had too much to drink? | What is a smoke test? |
  How do you recognise depression in your patients? | Tell me about a time a colleague was injured at work. | How do you prevent burnout in your team? |
  Under which conditions would you roll back? | Have you ever given insulin to a diabetic? | Are you willing to take a drug test after an offer? |
  How do you handle stress at work? | What's your medical coding experience? | Have you taught pupils with autism or ADHD? |
  What does your therapy plan for a stroke patient include? | How do you handle a guest's allergy? | Have you disabled a feature in production? |
  A colleague calls in sick. How do you cover the shift? | Are you comfortable working at height? | How do you weight your scoring criteria? |
  How do you reduce page weight? | How do you direct a photo shoot? | What does good work look like to you? | Are you willing to wear a uniform? |
  What was your team's size? | How would you recommend makeup to a customer? | Have you managed a budget, and how much money was it? |
  How do you value a property? | How do you collect an overdue debt? | Have you underwritten mortgages or loans? | What savings did you achieve? |
  What do you own in your current team? | How do you reconcile a bank account? | What do you do when a customer goes bankrupt? |
  How large were the assets that you managed? | How do you give credit to your team? | What is your financial modelling experience? |
  Did you inherit a difficult project? | What salary are you looking for? | Does the advertised pay range work for you? | Have you run payroll? |
  How do you benchmark compensation? | How much revenue did you bring in last year? | How do you earn a client's trust? |
  What is your desired hourly rate? | An employee asks you for a raise. What do you say? | How would you design a bonus scheme? |
  What was your conversion rate? | How do you prepare an income statement? | What do you pay attention to in a review? |
  Which package manager do you use? | What is your current role? | How do you respond to a cardiac arrest? |
  When would you call the police on a shoplifter? | Have you worked in a prison? | Do you have experience in criminal law? |
  How do you keep your records accurate? | How do you review a new hire's probation? | Were you in charge of the project? |
  Are you willing to undergo a background check? | Have you given expert evidence in court? | How do you spot financial crime? |
  What is your track record in sales? | How do you keep up with employment law? | Have you ever argued for something with conviction? |
  Which conditions did you treat most often? | What kinds of operations have you run? | How many babies have you delivered? |
  What medical software have you used? | How old were the pupils that you taught? | Have you drawn blood before? |
  Have you ever dispensed controlled drugs? | Which bank did you work for? | How much money did that save? | What loans have you approved? |
  Are you comfortable handling money? | Have you ever let a property? | Who were your partners on that deal? | What was your single biggest win? |
  Did you ever miss a target? | Can you name a tool that you rely on? | What was the original plan? | Have you ever raised a concern? |
  Have you raised funds? | Are you willing to travel abroad? | Do you have a valid driving licence? | Do you have a clean driving record? |
  Can you work holidays? | Have you worked from home before? | Do you have reliable internet at home? | Are you a certified family therapist? |
  Do you have a degree in psychology? | Is your first aid certificate current? | Are you registered with the medical board? |
  What drew you to mental health nursing? | Why did you choose to work in a school? | Which schools have you taught at? | What is the big picture here? |
  Were you paid to do that or was it voluntary? | Have you written grant applications for a church or charity? | When did you last learn something new? |
  What do you do when a child has a seizure? | Are you comfortable around blood? | Do you know employment law? |
  Have you ever caught a mistake in a patient's record? | What do you say to the parents? | How do you keep a toddler busy? |
  What would you tell the family? | What do you do if a baby won't feed? | Which children need you most? | What do you look for in a child's drawing? |
  Do you enjoy being around children all day? | What do you check before you give a drug? | Who do you tell about the injury? |
  When do you call the doctor? | What do you ask about allergies? | What signs of illness do you watch for? | Which medications need a double check? |
  Have you used a blood pressure cuff? | Can you read a medical chart? | Are you trained in wheelchair transfers? |
  What do you do when someone feels sick? | Have you been to a health tech conference? | Do you know any disability rights law? |
  Is your diagnosis usually right first time? | Are you familiar with anxiety screening tools? | Can you mix drinks? |
  Do you know the alcohol licensing rules? | Can you give me a breakdown of that? | What was the condition of the stock? |
  What operations did you automate? | What do you do with old tickets? | Was that an old bug or a new one? | Have you ever retired a feature? |
  What did school not prepare you for? | Where was that idea born? | Have you used code generation? |
  Were you ever a team's first hire at a young company? | Are you a pension specialist? | Who was your partner on that? |
  Are you a good business partner? | Were your listeners engaged? | Were you expecting that result? | Have you separated a monolith? |
  Do you know family law? | Have you photographed a wedding? | What is your relative strength? | Have you dated and labelled food stock? |
  Did you get a vote on that decision? | Have you catered a party? | Can you cover Christmas week? | Have you run a union consultation? |
  Did you have faith in the numbers? | Are you good with SQL unions? | Which country was your biggest market? | Can you work with foreign suppliers? |
  Have you localised for Asian markets? | Do you know American accounting rules? | Have you done heritage building work? | Do you know immigration law? |
  What were the origins of that project? | Did your role grow up around that need? | Can you cut hair? | Have you edited photos? |
  What weight do you give to tests? | Are you pretty confident with Excel? | Can you take accurate measurements? | Have you planned a diet for someone? |
  Have you built it in house? | Have you handled rent collection? | Do you know how credit scoring works? | Can you read financial statements? |
  Have you arranged a loan for anyone? | Have you used inheritance in your classes? | What have you saved the company? | Have you done debt recovery? |
  What did that earn the company? | Do you know the minimum wage rules? | Is the salary in the posting acceptable to you? |
  Have you set pay for others? | Did you do a take-home task? | Can you explain earnings per share? | Have you reported a crime at work? |
  Have you appeared in court for a client? | Do you know the law on refunds? | Have you liaised with the police? | Were you charged with that goal? |
  Have you worked with people on probation? | Walk me through a race condition that you fixed. |
  Your health check passes but users see errors. Why might that be? | How would you calm the parents of a child who is going into surgery? |
  How would you rewrite our parental leave policy? | How many patients did you look after on a night shift? |
  One of your patients is pregnant and has high blood pressure. What do you watch for? | How do you adjust doses for your older patients? |
  A manager wants to ask applicants about their marital status. What do you tell him? | How do you keep age bias out of your hiring? |
  What's the oldest system you have had to support? | How would you pitch a retirement plan to a small employer? |
  Are you a single-threaded worker, or do you juggle tasks? | How do you kill your child processes cleanly? |
  Which font family would you pick for a banking app? | Where do you get your data from? | What do you do when a partner misses a deadline? |
  Have you ever been responsible for a client's assets? | How do you decide whether to extend credit to a new customer? |
  What pay range would make this move worthwhile for you? | How did you cut your team's overtime pay? |
  Can you work Saturdays, as the schedule requires? | Can you stand for a full shift, with or without accommodation? |
  Are you authorised to work in Canada? | Which countries have you sold into? | How would you make our checkout work for disabled users? |
  Have you ever been on call for a hospital system? | How would you plan a menu for guests with religious dietary rules? |
  How do you teach reading to kids whose first language isn't English? | A resident's daughter asks you about his medication. What can you share? |
  How do you do a root cause analysis after an injury on the line? | How do you record a sick day in the payroll system? |
  What would you do if the police asked you for customer data? | Have you ever been charged with leading a team? | How do you name your variables? |
  What did you make of your last code review? | How do you weigh a candidate's references? |
  Tell me about a time you helped a family choose a care home. | How do you keep your pipeline healthy? |
  Do you have experience with children who have special needs? | What's your approach to paying down design debt? |
  Which college courses helped you most? | What did you build at university? | Have you taught at a university? | How do you run new hire orientation? |
  Have you given vaccinations? | How do you check a prescription? | Have you managed chronic disease clinics? | How do you slim down a Docker image? |
  What pay would you need to accept? | What compensation are you hoping for? | What is your target salary? | What rate do you want to charge us? |
  Which family of algorithms would you try? | What do you do when two kids want the same toy? | How do you tell a mother that her child bit someone? |
  What do you ask a pregnant woman at intake? | How do you talk to a family about costs? | What would you do if an employee disclosed a disability? |
  Is it lawful to ask an applicant's age? | How do you process a maternity pay claim? | What should a sick leave policy cover? |
  How do you handle a colleague who smells of alcohol? | How would you reproduce a race condition in a test? |
  What should a load balancer's health check return? | How do you prioritise when three of your patients call at once? |
  What would you change about a parental leave policy that few fathers use? |
  An employee says she was passed over because she is pregnant. How do you investigate? | How do you explain a vaccine to a worried mother? |
  What age range was your last class? | How do you help an elderly resident who refuses her pills? |
  Have you looked after patients after heart surgery? | How do you make sure a job advert does not put off older applicants? |
  How do you track sick leave across several sites? | What do you do when a parent is late for pickup? |
  How would you plan activities for toddlers on a rainy day? | How does a child table reference its parent? |
  How do you handle the end of a partner contract? | Which markets abroad have you opened? | Can you take calls in French? |
  Are you legally allowed to work here without sponsorship? | Can you work evenings and some religious holidays, as all our staff do? |
  What salary do you have in mind? | How would you set pay bands for a new office? | How much did your last campaign earn? |
  How do you assess whether a borrower can afford a mortgage? | How do you chase a debt without losing the client? | Have you done a fixed asset count? |
  What do you do if you suspect a colleague of a crime? | Have you prepared witnesses for court? |
  How do you run criminal record checks for care staff? | Can you lift a 15 kg box onto a shelf? |
  How do you cut off a customer who has been drinking heavily? | What did you learn from your university placement? |
  How do you keep records of your decisions? | How would you design for colour-blind users? | What's your experience with mental health first aid? |
  How would you handle a conflict between two team members of different religions? | Where do most of your customers come from? |
  How do you retire an old API version? | What's the name of a product that you admire? | Have you sold life insurance to young families? |
  When did you last change your mind about a design?
