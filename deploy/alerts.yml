# For Prometheus, which should scrape 127.0.0.1:8080 as the job "sevens". The server's
# SEVENS_METRICS_ALLOW must name it.
groups:
  - name: sevens
    rules:
      - alert: SevensDown
        expr: up{job="sevens"} == 0 or sevens_database_up == 0
        for: 2m
        annotations:
          summary: The server or its database does not answer.
      - alert: SevensErrors
        expr: sum(rate(sevens_http_request_duration_seconds_count{status=~"5.."}[5m])) > 0.1
        for: 5m
        annotations:
          summary: Requests are failing. The log has their causes.
      - alert: SevensWorkerBehind
        expr: sevens_worker_lag_seconds > 60
        for: 5m
        annotations:
          summary: Timeouts and reminders are late.
      - alert: SevensMailFailing
        expr: sevens_failing_mails > 0
        for: 30m
        annotations:
          summary: Some mail is not being accepted. If `sevens send-test-mail` works, a mailbox may be full.
      - alert: SevensReportsWaiting
        expr: sevens_open_reports > 0
        for: 1d
        annotations:
          summary: A report has been open for a day. Run `sevens reports`.
      - alert: SevensGrowingFast
        expr: delta(sevens_database_size_bytes[1d]) > 1e9
        annotations:
          summary: The database has grown by a gigabyte in a day. Check the disk.
