kind: calendar
events: [{every: Monday, name: Market}]
