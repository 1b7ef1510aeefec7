description: SL-LSA as in Pitel and Grefenstette (2008), with the window ±5.
method: sl-lsa
settings:
  window: 5
  centre: false
  raw: true
