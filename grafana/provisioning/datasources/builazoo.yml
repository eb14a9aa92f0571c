apiVersion: 1

datasources:
  - name: Builazoo
    uid: builazoo
    type: grafana-postgresql-datasource
    url: postgres:5432
    # A login that is a member of builazoo_dashboard, and has no other right.
    user: grafana
    isDefault: true
    editable: false
    jsonData:
      database: builazoo
      sslmode: disable
      postgresVersion: 1500
      # So that a page of panels leaves the database to the game.
      maxOpenConns: 2
      maxIdleConns: 2
    secureJsonData:
      # Without braces, which would have a $ in the password expanded in its turn.
      password: $DASHBOARD_PASSWORD
