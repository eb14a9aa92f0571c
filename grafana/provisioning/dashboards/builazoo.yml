apiVersion: 1

providers:
  - name: Builazoo
    folder: Builazoo
    type: file
    allowUiUpdates: false
    options:
      path: /var/lib/grafana/dashboards
