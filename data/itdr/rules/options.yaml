hardcore: false
injuries: true
mishaps: true
madness: true
resources: true
living_expenses: true
