kind: weather
start: 1 March 2027
days: 7
views: [list, procedure]
climate: waste
climates: [{id: waste, sky: waste-sky}]
tables: [{id: waste-sky, rows: [clear, rain]}]
events: [{every: Monday, name: Market}]
