die: 6
amounts: [running out, low, enough, plenty, excess]
usual_amount: 3
ammunition: 1p
