kind: journey
use: veteran-game.yaml
travel:
  pace: 10 miles
  encounters: {chance: always, table: met}
events: [{every: Monday, name: Market}]
tables: [{id: met, rows: [A Scout, Another Scout]}]
legs: [{to: Camp, miles: 80}]
