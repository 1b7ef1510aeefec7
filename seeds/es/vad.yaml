language: es
description: Spanish seed words for the poles of valence, arousal and dominance.
provenance: The words are model-labelled.
axes:
  - [positive, negative]
  - [excited, calm]
  - [dominant, submissive]
categories:
  positive:
    label: Positivo
    words: [felicidad, amor, alegría, maravilloso, agradable, bondad, generoso, honesto, éxito, celebración,
      salud, sol, paraíso, hermoso, delicioso, regalo, vacaciones, abrazo, reír, amistad]
  negative:
    label: Negativo
    words: [desgracia, odio, tristeza, horrible, asqueroso, crueldad, egoísta, deshonesto, fracaso,
      catástrofe, enfermedad, contaminación, infierno, feo, podrido, basura, funeral, tortura, asesinato,
      traición]
  excited:
    label: Excitado
    words: [excitación, emocionante, éxtasis, pasión, entusiasmo, euforia, aventura, erótico, pánico, rabia,
      terror, furioso, gritar, ataque, explosión, emergencia, adrenalina, frenesí, intenso, velocidad]
  calm:
    label: Tranquilo
    words: [calma, sereno, relajado, apacible, tranquilo, suave, sosiego, silencio, dormir, lento, siesta,
      quieto, soso, monótono, tedioso, aburrido, cansado, letargo, apático, desganado]
  dominant:
    label: Dominante
    words: [poderoso, dominante, fuerte, seguridad, controlar, mando, autoridad, supremacía, conquistar,
      liderazgo, victoria, maestría, asertivo, audaz, influyente, decidido, invencible, triunfo, gobernar,
      competente]
  submissive:
    label: Sumiso
    words: [impotencia, sumiso, débil, indefenso, tímido, obedecer, vulnerable, frágil, rendición, derrotado,
      resignado, dependiente, inferior, inseguro, desvalido, servil, dócil, oprimido, sometido, incapaz]
