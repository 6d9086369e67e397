kind: estimate
price_factor: 2
items: [{structure: small keep, material: stone}]
