# The game, Postgres, Redis and Grafana, on this machine's loopback. docs/hosts/hosting.md says how to use it.
x-postgres-password: &postgres-password ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}

services:
  # Compose cuts a value at a $, and passes on only the names below, so no other service can see a fault in .env.
  # They all wait for this one. It is root so as to read a file that only its owner may, and can do nothing else.
  check-settings:
    build: .
    command: [builazoo, compose, check]
    user: root
    cap_drop: [ALL]
    cap_add: [DAC_READ_SEARCH]
    network_mode: none
    read_only: true
    working_dir: /project
    volumes:
      - .:/project:ro
    healthcheck: { disable: true }

  game:
    build: .
    restart: unless-stopped
    init: true
    cap_drop: [ALL]
    # Longer than the game takes at most to store every zoo.
    stop_grace_period: 20s
    environment:
      # The password is apart from the address, where some characters would need escaping.
      DATABASE_URL: postgres://builazoo@postgres:5432/builazoo
      PGPASSWORD: *postgres-password
      REDIS_URL: redis://redis:6379
      PUBLIC_ADDRESS: ${PUBLIC_ADDRESS:-127.0.0.1:${PORT:-2567}}
      ADMIN_TOKEN: ${ADMIN_TOKEN:-}
      BOTS: ${BOTS:-}
      CLASHES: ${CLASHES:-}
      INVITE_CODES: ${INVITE_CODES:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
      PUSH_NOTICES: ${PUSH_NOTICES:-}
      SHELTER: ${SHELTER:-}
      SIGNUPS_PER_HOUR: ${SIGNUPS_PER_HOUR:-}
      TIME_SCALE: ${TIME_SCALE:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      WORLD_SEED: ${WORLD_SEED:-}
    ports:
      - 127.0.0.1:${PORT:-2567}:2567
    volumes:
      - game:/var/lib/builazoo
    networks: [default, redis]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:2567/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 10s
      timeout: 5s
      start_period: 120s

  postgres:
    image: postgres:17
    restart: unless-stopped
    user: postgres
    environment:
      POSTGRES_DB: builazoo
      POSTGRES_USER: builazoo
      POSTGRES_PASSWORD: *postgres-password
    ports:
      - 127.0.0.1:${POSTGRES_PORT:-5432}:5432
    volumes:
      - postgres:/var/lib/postgresql/data
    depends_on:
      check-settings: { condition: service_completed_successfully }
    healthcheck:
      test: pg_isready --host=127.0.0.1 --username=builazoo
      interval: 2s
      retries: 30

  # It stores nothing, publishes no port, and shares its network with the game alone.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    user: redis
    command: [redis-server, --save, ""]
    networks: [redis]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

  # It runs at each `up`. Postgres's own init scripts would pass over a volume that already has data.
  dashboard-login:
    image: postgres:17
    user: postgres
    entrypoint: [psql, --no-psqlrc, --quiet, --file=/dashboard-login.sql]
    environment:
      PGHOST: postgres
      PGDATABASE: builazoo
      PGUSER: builazoo
      PGPASSWORD: *postgres-password
      DASHBOARD_PASSWORD: ${DASHBOARD_PASSWORD:-}
    volumes:
      - ./docker/dashboard-login.sql:/dashboard-login.sql:ro
    depends_on:
      postgres: { condition: service_healthy }

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    user: "472"
    cap_drop: [ALL]
    # Without a password, Grafana would accept "admin". Its passwords are checked as it starts, and not as this file is
    # read, so that the other services run without them.
    entrypoint: [sh, -c, ': "$${GF_SECURITY_ADMIN_PASSWORD:?Set GRAFANA_PASSWORD in .env}" && exec /run.sh']
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:-}
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      DASHBOARD_PASSWORD: ${DASHBOARD_PASSWORD:-}
    ports:
      - 127.0.0.1:${GRAFANA_PORT:-3000}:3000
    volumes:
      - grafana:/var/lib/grafana
      - ./grafana/provisioning:/etc/grafana/provisioning:ro
      - ./grafana/dashboards:/var/lib/grafana/dashboards:ro
    depends_on:
      dashboard-login: { condition: service_completed_successfully }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/api/health"]
      interval: 5s
      start_period: 60s

networks:
  redis:
    internal: true

volumes:
  game:
  grafana:
  postgres:
