# Postgres for a game that runs on this machine. docs/hosting.md says how to use it.
services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_DB: builazoo
      POSTGRES_USER: builazoo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    ports:
      - 127.0.0.1:${POSTGRES_PORT:-5432}:5432
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host=127.0.0.1 --username=builazoo
      interval: 2s
      retries: 30

volumes:
  postgres:
