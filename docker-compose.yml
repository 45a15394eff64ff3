services:
  sevens:
    build: .
    environment:
      DATABASE_URL: postgres:///sevens?user=sevens&host=/var/run/postgresql
      # Outside the URL, a password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-sevens}
      SEVENS_PUBLIC_URL: ${SEVENS_PUBLIC_URL:-http://127.0.0.1:8080}
      SEVENS_SIGNUP_CODE: ${SEVENS_SIGNUP_CODE:-}
      SEVENS_SMTP_URL: ${SEVENS_SMTP_URL:-}
      SEVENS_MAIL_FROM: ${SEVENS_MAIL_FROM:-}
      SEVENS_TRUSTED_PROXIES: ${SEVENS_TRUSTED_PROXIES:-}
      SEVENS_WEBHOOK_ALLOW: ${SEVENS_WEBHOOK_ALLOW:-}
      SEVENS_WEBHOOK_PUBLIC: ${SEVENS_WEBHOOK_PUBLIC:-on}
      SEVENS_SECRET_KEY: ${SEVENS_SECRET_KEY:-}
      SEVENS_METRICS_ALLOW: ${SEVENS_METRICS_ALLOW:-}
    ports:
      - "127.0.0.1:8080:8080"
    volumes:
      - socket:/var/run/postgresql
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: ["CMD", "curl", "-fsS", "http://127.0.0.1:8080/readyz"]
      interval: 10s
      timeout: 5s
    restart: unless-stopped
    # Longer than the server gives requests in flight to finish.
    stop_grace_period: 20s

  postgres:
    image: postgres:17
    # On a Docker network, every user of the host could reach it, even with no port published. So
    # the only way in is its socket, which it shares with the server.
    network_mode: none
    # An error's detail can hold a game's hands and seeds.
    command: ["postgres", "-c", "log_error_verbosity=terse"]
    environment:
      POSTGRES_USER: sevens
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-sevens}
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/var/run/postgresql
    healthcheck:
      # Over TCP, which the image's temporary first-start server does not listen on.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "sevens"]
      interval: 2s
      timeout: 5s
      retries: 30
    restart: unless-stopped

volumes:
  database:
  socket:
