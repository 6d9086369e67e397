hardcore: false
