name: Portal
