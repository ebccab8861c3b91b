# Model-written and model-labelled: what a person might ask, under the id of the bank's question that it is.
# Those under `outside` are other questions that resemble one of these.
depreciation:
- Explain depreciation. What does it do to profit, and to cash?
- How does writing assets down over time hit the P&L versus cash?
- 감가상각 하면 이익이랑 현금은 어떻게 돼요?
- 감가상각이 뭔지, 손익에 어떤 영향이 있는지 얘기해 주세요.
net-present-value:
- How would you use NPV to decide on a project?
- Say I hand you an investment. How does net present value tell you if it's worth it?
- NPV로 투자할지 말지 어떻게 정하세요?
- 순현재가치 보고 투자 판단은 어떻게 해요?
value-added-tax:
- How do you calculate how much VAT a company has to pay?
- Working out the VAT bill, how's that done?
- 부가세 낼 금액은 어떻게 구해요?
- 회사가 내야 하는 부가가치세 계산법 좀 알려 주세요.
infection-control:
- What do you do to stop bugs passing from one patient to the next?
- How do you prevent cross-infection on a ward?
- 환자끼리 감염 안 옮게 어떻게 하세요?
- 병동에서 감염 전파는 어떻게 막으세요?
clinical-handover:
- When you hand a patient over, what do you make sure to cover?
- What goes into a decent patient handover?
- 인계할 때 뭘 꼭 말해 줘야 해요?
- 환자 인수인계에는 뭐가 들어가야 할까요?
fall-prevention:
- How do you stop patients from falling?
- What do you do to keep falls down on the ward?
- 낙상 예방은 어떻게 하세요?
- 환자분이 병동에서 안 넘어지게 하려면요?
search-ranking:
- What gets a page to the top of Google?
- What makes a page rank high in search?
- 검색 상위 노출되려면 뭐가 필요해요?
- 페이지를 검색 순위 위로 올리려면 어떻게 해요?
clicks-no-sales:
- Lots of people click your ads but hardly anyone buys. What now?
- Great click-through, no conversions. How do you tackle it?
- 클릭은 잘 나오는데 구매가 안 일어나면 어떡하실래요?
- 광고로 많이 들어오는데 아무도 안 사요. 뭐부터 하실 거예요?
ran-a-campaign:
- Walk me through a campaign you were in charge of.
- Have you run a marketing campaign yourself? How did it go?
- 직접 돌려 본 캠페인 하나 얘기해 주세요.
- 마케팅 캠페인 맡아서 해 보신 적 있어요?
outside:
- Which depreciation methods do you know?
- What is inflation, and how does it affect profit and cash?
- How do you choose a discount rate?
- How do you use the payback period to judge an investment?
- When is a VAT return due?
- How is the corporation tax that a business owes worked out?
- How do you recognise an infection in a patient?
- How do you keep rumours from spreading between colleagues?
- What should a good discharge letter include?
- What do you do when a handover is incomplete?
- A patient has fallen. What do you do?
- How do you reduce the risk of a patient getting pressure sores?
- What helps a web page load quickly?
- How do you bid on search ads?
- Your ads get almost no clicks. What do you do?
- How do you write a good ad?
- Tell me about a marketing campaign that you admire.
- Tell me about a team that you ran.
- 감가상각 방법에는 어떤 것이 있나요?
- 인플레이션이 이익과 현금에 어떤 영향을 주나요?
- 할인율은 어떻게 정하세요?
- 회수 기간으로 투자안을 어떻게 판단하나요?
- 부가세 신고 기한은 언제예요?
- 사업자가 납부할 법인세는 어떻게 계산하나요?
- 환자의 감염 징후는 어떻게 알아보세요?
- 동료 사이에 소문이 퍼지지 않게 하려면 어떻게 해야 하나요?
- 퇴원할 때는 어떤 내용을 안내해야 하나요?
- 인계 내용이 부족하면 어떻게 하세요?
- 환자가 낙상했습니다. 어떻게 하시겠어요?
- 환자의 욕창 위험을 줄이려면 어떻게 해야 하나요?
- 웹 페이지가 빨리 뜨려면 무엇이 필요한가요?
- 검색 광고 입찰은 어떻게 하세요?
- 광고 클릭이 거의 없습니다. 어떻게 하시겠어요?
- 좋은 광고 문구는 어떻게 쓰세요?
- 인상 깊게 본 마케팅 캠페인에 대해 말씀해 주세요.
- 직접 운영한 동아리에 대해 말씀해 주세요.
