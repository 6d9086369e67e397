pennies_in_a_shilling: 10
shillings_in_a_guilder: 100
