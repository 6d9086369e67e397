kind: handout
sections: [{image: dot.svg}]
