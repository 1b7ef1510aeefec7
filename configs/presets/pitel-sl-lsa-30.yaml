description: SL-LSA as in Pitel and Grefenstette (2008), with the window ±30.
method: sl-lsa
settings:
  window: 30
  centre: false
  raw: true
