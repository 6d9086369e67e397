die: 20
always_passes: 1
always_fails: 20
unlisted_score: 10
group_share: 1/2
exact_share_passes: false
both_fail: stalemate
