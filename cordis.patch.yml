- insert:
    - id: mianmian
      name: dsh-persona-mianmian
